#include "ui/shell/run_window.h"

#include "framelens/core/error.h"
#include "framelens/store/library.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"
#include "ui/state/workbench.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QMessageBox>

#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace framelens::ui {
namespace {

constexpr int badInput = 2;

/// Without a display Qt aborts the program, with advice to reinstall it.
bool hasDisplay() {
#ifdef Q_OS_LINUX
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#else
    return true;
#endif
}

/// Left alone, glibc keeps freed video frames in the pool of each thread that decoded them.
void returnLargeBuffersToSystem() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
#endif
}

} // namespace

int runWindow(char* programName, const std::filesystem::path& library,
              const std::vector<std::filesystem::path>& paths) {
    if (!hasDisplay()) {
        std::cerr << "There is no display to open the window on. The commands need none: see "
                     "framelens --help.\n";
        return badInput;
    }
    returnLargeBuffersToSystem();
    int argumentCount = 1;
    std::array<char*, 2> arguments{programName, nullptr};
    const QApplication application(argumentCount, arguments.data());
    prepareApplication();

    std::shared_ptr<store::Library> store;
    try {
        store = std::make_shared<store::Library>(library);
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        QMessageBox box(QMessageBox::Critical, QObject::tr("The library cannot be opened"),
                        toQt(error.what()));
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return badInput;
    }

    Workbench workbench(store);
    MainWindow window(workbench);
    window.show();
    workbench.library().importPaths(paths);
    return QApplication::exec();
}

} // namespace framelens::ui
