#include "ui/picker/small_controls.h"

#include "ui/state/pane.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/qt_text.h"

#include <QPushButton>

namespace framelens::ui {

QPushButton* smallButton(const QString& name, const QString& text, const QString& tip) {
    QPushButton* made = button(text);
    made->setObjectName(name);
    made->setToolTip(plainTip(tip));
    made->setProperty("compact", true);
    made->setFont(theme::font(theme::TextSize::Small, QFont::Medium));
    return made;
}

QPushButton* toggleButton(const QString& name, const QString& text, const QString& tip) {
    QPushButton* made = smallButton(name, text, tip);
    made->setCheckable(true);
    return made;
}

Label* wrappedCaption(const QString& name) {
    Label* made = caption();
    made->setObjectName(name);
    made->setWordWrap(true);
    return made;
}

void showIfAny(Label& label, const QString& text, Tone tone) {
    label.setText(text);
    label.setTone(tone);
    label.setVisible(!text.isEmpty());
}

void giveKeysBack(QWidget& widget) {
    if (widget.window()->focusWidget() != &widget) {
        return;
    }
    widget.clearFocus();
    for (QWidget* above = widget.parentWidget(); above; above = above->parentWidget()) {
        if (qobject_cast<Pane*>(above)) {
            above->setFocus();
        }
    }
}

} // namespace framelens::ui
