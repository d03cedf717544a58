#include "tests/support/catch_runner.h"
#include "tests/support/temp_folder.h"

#include <QApplication>

// Not the workbench's entry point: the HUD must do without its theme and its fonts.
int main(int argc, char** argv) {
    const framelens::test::TempFolder home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_RUNTIME_DIR", home.path().c_str());
    int argumentCount = 1;
    const QApplication application(argumentCount, argv);
    return framelens::test::runTests(argc, argv);
}
