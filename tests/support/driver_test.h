// Suites that run once on each driver:
//
//   class Doors : public bsx::test::DriverTest {};
//   BSX_ON_EACH_DRIVER(Doors);
//   TEST_P(Doors, Open) { Server server(GetParam()); server.start(); Player player(server); ... }
#pragma once

#include <gtest/gtest.h>

#include "tests/support/player.h"
#include "tests/support/server.h"

#define BSX_NEEDS_DRIVER(driver) \
  if ((driver).binary.empty()) GTEST_SKIP() << "FLUFFOS_DRIVER is not set"

#define BSX_ON_EACH_DRIVER(Suite)                                                  \
  INSTANTIATE_TEST_SUITE_P(On, Suite, testing::ValuesIn(bsx::test::Driver::all()), \
                           testing::PrintToStringParamName())

namespace bsx::test {

class DriverTest : public testing::TestWithParam<Driver> {
 protected:
  void SetUp() override { BSX_NEEDS_DRIVER(GetParam()); }
};

}  // namespace bsx::test
