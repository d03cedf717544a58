#include <QApplication>
#include <QTimer>
#include <framelens/hud/hud.h>
#include <framelens/hud/readout.h>

static_assert(__cplusplus == 201703L);

/// Ends well once the HUD has timed the window's painting.
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QWidget window;
    window.resize(400, 300);
    const framelens::hud::Hud* hud = framelens::hud::attach(&window);
    window.show();

    QTimer poll;
    poll.callOnTimeout([&] {
        if (hud->readings().frameMs) {
            QApplication::exit(hud->isVisible() ? 0 : 1);
        }
    });
    poll.start(50);
    return QApplication::exec();
}
