// The site's one page. Every word on it is here, so that its template and scripts hold none.
#pragma once

#include <string>

namespace kit2048 {

std::string page_html();

}  // namespace kit2048
