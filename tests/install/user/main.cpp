#include <cstdio>

#include "bsx/store/store.h"

int main() {
  bsx::Store store("user.bsx.db", bsx::Store::Open::create);
  store.set("/room", "default", {{bsx::Graphic::filled(bsx::black)}}, "user");
  std::puts(store.read("/room").picture.shown().second.frames[0].graphic.hex().c_str());
}
