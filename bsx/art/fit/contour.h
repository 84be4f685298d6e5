// First guesses at rings: the borders of a set of pixels, outer ones and holes alike.
#pragma once

#include "bsx/art/fit/plane.h"

namespace bsx::fit {

// The borders that enclose most, largest first, simplified to about `points` points in all.
Rings largest_contours(const Plane& region, std::size_t rings, std::size_t points);

// A square around about the nth of the pixels, of which there are more than n.
Plane window_around(const Plane& pixels, int nth, int radius);

// Grows the region by one pixel each way, `steps` times, but never into `barrier`.
void spread(Plane& region, const Plane& barrier, int steps);

}  // namespace bsx::fit
