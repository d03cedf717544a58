#include "tests/support/catch_runner.h"
#include "tests/support/temp_folder.h"
#include "ui/shell/preferences.h"

#include <QApplication>

int main(int argc, char** argv) {
    // No display is needed, and the user's own settings and data stay out of reach.
    const framelens::test::TempFolder home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().c_str());
    }
    int qtArgumentCount = 1;
    const QApplication application(qtArgumentCount, argv);
    framelens::ui::prepareApplication();
    return framelens::test::runTests(argc, argv);
}
