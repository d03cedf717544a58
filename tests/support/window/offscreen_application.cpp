#include "tests/support/window/offscreen_application.h"

#include "ui/shell/preferences.h"

#include <QApplication>

namespace framelens::test {

OffscreenApplication::OffscreenApplication(char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, m_home.path().c_str());
    }
    m_application = std::make_unique<QApplication>(m_argumentCount, argv);
    ui::prepareApplication();
}

OffscreenApplication::~OffscreenApplication() = default;

} // namespace framelens::test
