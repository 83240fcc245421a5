// The main function of chapter 6's playground.
#define BOOST_TEST_DYN_LINK
#define BOOST_TEST_MODULE experiment
#include <boost/test/unit_test.hpp>
