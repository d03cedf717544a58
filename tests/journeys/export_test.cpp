#include "framelens/store/library.h"
#include "tests/journeys/fps_journey.h"
#include "tests/support/captures.h"
#include "tests/support/catch.h"
#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>

using namespace framelens;
using namespace framelens::test;

namespace {

class Exporting : public FpsJourney {
public:
    /// Answers the open file dialog.
    void saveAs(const std::string& name) {
        const QList<QFileDialog*> dialogs = window().findChildren<QFileDialog*>();
        REQUIRE(!dialogs.empty());
        dialogs.back()
            ->findChild<QLineEdit*>("fileNameEdit")
            ->setText(ui::pathText(folder() / name));
        static_cast<QDialog*>(dialogs.back())->accept();
        settle();
    }

    std::string exportReport(const std::string& name) {
        press(Qt::CTRL | Qt::Key_P);
        saveAs(name);
        return readFile(folder() / name);
    }

    void trigger(const QList<QAction*>& actions, const QString& text) {
        const auto action = std::ranges::find(actions, text, &QAction::text);
        REQUIRE(action != actions.end());
        (*action)->trigger();
        settle();
    }

    void chooseFromContextMenu(QWidget& widget, const QString& text) {
        const QPoint at = widget.rect().center();
        QContextMenuEvent event(QContextMenuEvent::Mouse, at, widget.mapToGlobal(at));
        event.ignore();
        QApplication::sendEvent(&widget, &event);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        REQUIRE(menu);
        menu->hide();
        trigger(menu->actions(), text);
    }
};

} // namespace

TEST_CASE_METHOD(Exporting, "export: a report has the window's numbers and a half-typed note") {
    openLog();
    const std::string median = figure("Median FPS");
    press(Qt::CTRL | Qt::Key_E);
    click(find("detailsNote"));
    type("warm room");
    CHECK_THAT(exportReport("out.html"),
               containsText("Median FPS</small><b>" + median + "<") && containsText("warm room"));
    CHECK_THAT(textOf("statusNotice"), containsText("out.html"));
    window().activateWindow();
    settle();
    CHECK(exportReport("out.pdf").starts_with("%PDF"));
}

TEST_CASE_METHOD(Exporting, "export: a name that ends in a version gets its suffix") {
    openLog();
    press(Qt::CTRL | Qt::Key_P);
    saveAs("Shop 1.2");
    CHECK(readFile(folder() / "Shop 1.2.html").starts_with("<!doctype html"));
}

TEST_CASE_METHOD(Exporting, "export: a note is saved, and undone like any edit") {
    openLog();
    press(Qt::CTRL | Qt::Key_E);
    click(find("detailsNote"));
    type("first");
    press(Qt::Key_Return);
    type("second");
    press(Qt::Key_Tab);
    const auto stored = [&] { return workbench().store()->load(SessionId{1}).annotations.note; };
    CHECK(stored() == "first\nsecond");
    session().undoStack().undo();
    settle();
    CHECK(stored().empty());
    CHECK(find<QPlainTextEdit>("detailsNote").toPlainText().isEmpty());
}

TEST_CASE_METHOD(Exporting, "export: a track goes to the clipboard or a file, under its ruler") {
    openLog();
    QWidget& track = row("frameTimeTrack");
    chooseFromContextMenu(track, "Copy as picture");
    const QImage copied = QApplication::clipboard()->image();
    CHECK(copied.width() == 2 * (track.width() + 16));
    CHECK(copied.height() > 2 * (track.height() + 16));

    hoverAt(30);
    chooseFromContextMenu(track, "Copy as picture");
    CHECK((QApplication::clipboard()->image() == copied));

    chooseFromContextMenu(track, "Save as PNG…");
    saveAs("track.png");
    CHECK(QImage(ui::pathText(folder() / "track.png")).size() == copied.size());
}

TEST_CASE_METHOD(Exporting, "export: a bundle brings the open session to another library") {
    openLog();
    trigger(window().findChildren<QAction*>(), "Export a bundle…");
    saveAs("sent.framelens");
    const SummaryMetrics sent = workbench().library().sessions().at(0).metrics;
    WindowDriver other;
    other.drop({folder() / "sent.framelens"});
    CHECK(other.workbench().library().sessions().at(0).metrics == sent);
}
