#include "ui/shell/help_dialogs.h"

#include "ui/widgets/label.h"

#include <QDialog>
#include <QGridLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>
#include <memory>
#include <vector>

namespace framelens::ui {
namespace {

QString keysOf(const QAction& action) {
    QStringList keys;
    for (const QKeySequence& key : action.shortcuts()) {
        keys << key.toString(QKeySequence::NativeText).replace("Return", "Enter");
    }
    keys.removeDuplicates();
    return keys.mid(0, 2).join(QObject::tr(" or "));
}

void addSection(QGridLayout& column, const QMenu& menu) {
    Label* title = heading(menu.title().remove('&'));
    title->setContentsMargins(0, theme::grid, 0, 0);
    column.addWidget(title, column.rowCount(), 0);
    for (const QAction* action : menu.actions()) {
        if (!action->shortcuts().isEmpty()) {
            const int row = column.rowCount();
            column.addWidget(new Label(action->iconText(), theme::TextSize::Body, Tone::Dim), row,
                             0);
            column.addWidget(new Label(keysOf(*action)), row, 1, Qt::AlignRight);
        }
    }
}

std::unique_ptr<QWidget> listOfKeys(const QMenuBar& menus, std::size_t columnCount) {
    auto list = std::make_unique<QWidget>();
    auto* row = new QHBoxLayout(list.get());
    row->setContentsMargins(24, 12, 24, 24);
    row->setSpacing(5 * theme::grid);
    row->setSizeConstraint(QLayout::SetFixedSize);

    std::vector<QGridLayout*> columns(columnCount);
    for (QGridLayout*& column : columns) {
        column = new QGridLayout;
        column->setAlignment(Qt::AlignTop);
        column->setHorizontalSpacing(2 * theme::grid);
        column->setVerticalSpacing(6);
        row->addLayout(column);
    }
    for (const QAction* entry : menus.actions()) {
        addSection(**std::ranges::min_element(columns, {}, &QGridLayout::rowCount),
                   *QMenu::menuInAction(entry));
    }
    return list;
}

} // namespace

void showKeys(QMenuBar& menus) {
    auto* dialog = new QDialog(menus.window());
    dialog->setObjectName("keysDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Keys"));
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(dialog->windowTitle());
    scroller->setFrameShape(QFrame::NoFrame);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins({});
    layout->addWidget(scroller);

    const QSize room = menus.window()->size() - QSize(0, 8 * theme::grid);
    const QSize bar(scroller->verticalScrollBar()->sizeHint().width(), 0);
    scroller->setWidget(listOfKeys(menus, 3).release());
    if ((scroller->widget()->sizeHint() + bar).width() > room.width()) {
        scroller->setWidget(listOfKeys(menus, 2).release());
    }
    dialog->resize((scroller->widget()->sizeHint() + bar).boundedTo(room));
    dialog->open();
}

void showAbout(QWidget& parent) {
    auto* box = new QMessageBox(&parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(QObject::tr("About"));
    box->setIconPixmap(theme::icon("framelens").pixmap(64));
    box->setText("FrameLens " FRAMELENS_VERSION);
    box->setInformativeText(
        QObject::tr("Smoothness and response time of apps and games, exact to the frame.\n\n"
                    "The source is under the MIT licence. This program is linked with QCustomPlot "
                    "and FFmpeg, and so is under the GNU GPL, with no warranty."));
    box->addButton(QObject::tr("Close"), QMessageBox::RejectRole);
    box->open();
}

} // namespace framelens::ui
