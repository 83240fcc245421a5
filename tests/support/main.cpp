#define BOOST_TEST_MODULE kit2048
#include <boost/test/unit_test.hpp>
