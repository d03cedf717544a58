#include "ui/picker/viewing/viewing_controls.h"

#include "ui/picker/picker.h"
#include "ui/picker/small_controls.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace framelens::ui {
namespace {

/// Calls `refresh` now, and after each signal for as long as the widget lives.
template <typename Source, typename Refresh>
void follow(Source& source, void (Source::*signal)(), QWidget* widget, Refresh refresh) {
    QObject::connect(&source, signal, widget, refresh);
    refresh();
}

QPushButton* differenceButton(PickerPictures& pictures) {
    QPushButton* made = toggleButton("difference", QObject::tr("Difference"),
                                     QObject::tr("Lights what changed since the frame before (C)"));
    QObject::connect(made, &QPushButton::clicked, &pictures, &PickerPictures::showDifference);
    follow(pictures, &PickerPictures::differenceToggled, made,
           [made, &pictures] { made->setChecked(pictures.showsDifference()); });
    return made;
}

QPushButton* areasButton(AreaEditor& editor) {
    QPushButton* made = toggleButton(
        "areas", QObject::tr("Areas"),
        QObject::tr("Parts of the picture that scenes and loads ignore, or watch alone"));
    auto* menu = new QMenu(made);
    menu->addAction(QObject::tr("Ignore area\tG"), &editor,
                    [&editor] { editor.toggleDrawing(Area::Kind::Ignore); });
    menu->addAction(QObject::tr("Watch area\tShift+G"), &editor,
                    [&editor] { editor.toggleDrawing(Area::Kind::Watch); });
    menu->addSeparator();
    QAction* clear = menu->addAction(QObject::tr("Remove all areas"), &editor, &AreaEditor::clear);
    made->setIcon(theme::icon("chevron-down"));
    made->setIconSize({12, 12});
    made->setLayoutDirection(Qt::RightToLeft); // Puts the arrow after the word.
    menu->setLayoutDirection(Qt::LeftToRight);
    QObject::connect(made, &QPushButton::clicked, menu, [made, menu, &editor] {
        made->setChecked(editor.drawing().has_value());
        menu->popup(made->mapToGlobal(made->rect().bottomLeft()));
    });
    follow(editor, &AreaEditor::changed, made, [made, clear, &editor] {
        made->setChecked(editor.drawing().has_value());
        clear->setEnabled(!editor.areas().empty());
    });
    return made;
}

} // namespace

QPushButton* loadButton(LoadState& load) {
    QPushButton* made =
        toggleButton("toggleLoad", QObject::tr("Load"),
                     QObject::tr("The scene's visual progress, load metrics and score (L)"));
    QObject::connect(made, &QPushButton::clicked, &load, &LoadState::setShown);
    follow(load, &LoadState::changed, made, [made, &load] { made->setChecked(load.isShown()); });
    return made;
}

QWidget* withViewingButtons(QWidget* bar, Picker& picker) {
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(theme::grid / 2);
    if (bar) {
        row->addWidget(bar, 1);
    }
    row->addSpacing(theme::grid);
    row->addWidget(differenceButton(picker.pictures));
    row->addWidget(areasButton(picker.areas));
    return both;
}

} // namespace framelens::ui
