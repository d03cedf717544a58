#pragma once

#include "framelens/device/adb.h"

namespace framelens::device {

/// The PNG in what `screencap -p` printed, without any warning around it. Empty unless it is whole.
std::string_view pngIn(std::string_view output);

/// A PNG of the screen; empty if the phone gives none. Throws Disconnected and Cancelled.
std::vector<std::uint8_t> takeScreenshot(const Phone& phone, const Task& task = {});

} // namespace framelens::device
