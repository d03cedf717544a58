#pragma once

#include "framelens/core/task.h"
#include "framelens/report/document.h"

namespace framelens::ui {

/// A4 pages with real text and vector charts. In a program that has a QGuiApplication it may run
/// on any thread. Otherwise it must run on the main one, and starts one that needs no display.
Bytes renderPdf(const report::Document& document, const Task& task);

} // namespace framelens::ui
