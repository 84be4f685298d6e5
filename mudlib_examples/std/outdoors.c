// A room under the sky, with one drawing for both day and night.

inherit ROOM;

int is_outdoors() { return 1; }

private string graphic_at(mixed *polygons, int night) {
  mixed *shown = ({});
  foreach (mixed *polygon in polygons) {
    string *colours = explode(polygon[0], "/");
    string colour = night ? colours[<1] : colours[0];
    if (colour != "-") shown += ({ ({ colour }) + polygon[1..] });
  }
  return bsx_encode(shown);
}

// As for bsx_encode(), but a colour may be "day/night", where "-" leaves the polygon out.
protected void draw_day_and_night(mixed *polygons) {
  draw(graphic_at(polygons, 0));
  draw(graphic_at(polygons, 1), "night");
}
