#pragma once

#include <string>
#include <vector>

class QWidget;

namespace framelens::test {

/// A line for each visible control or chart that has no name for a screen reader, and for each
/// control that Tab does not reach.
std::vector<std::string> accessibilityFaults(QWidget& window);

} // namespace framelens::test
