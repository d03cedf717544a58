#pragma once

#include "tests/support/temp_folder.h"

#include <memory>

class QApplication;

namespace framelens::test {

/// A Qt application that needs no display, and keeps the user's settings and data out of reach.
class OffscreenApplication {
public:
    explicit OffscreenApplication(char** argv);
    ~OffscreenApplication();

private:
    TempFolder m_home;
    int m_argumentCount = 1;
    std::unique_ptr<QApplication> m_application;
};

} // namespace framelens::test
