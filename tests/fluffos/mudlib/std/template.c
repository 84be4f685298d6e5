// What the master makes virtual objects of. It is still a clone while create() runs.
inherit "/std/thing";

void create(string kind) {
  if (kind == "dressed") {
    bsx_use(this_object(), "/obj/lamp");
    bsx_place(this_object(), 9, 3);
  }
  if (kind == "painted") bsx_set(this_object(), kept("graphic"));
}
