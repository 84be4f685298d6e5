// A test that needs further applies replaces this file.
inherit "/std/master";
