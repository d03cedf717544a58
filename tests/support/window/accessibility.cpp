#include "tests/support/window/accessibility.h"

#include "ui/widgets/chart_export.h"

#include <QAccessible>
#include <QWidget>

#include <algorithm>

namespace framelens::test {
namespace {

bool isOneOf(const QWidget* widget, std::initializer_list<const char*> classes) {
    return widget != nullptr &&
           std::ranges::any_of(classes, [&](const char* name) { return widget->inherits(name); });
}

/// Qt's own parts of a control, which speak and are reached through it.
bool isPart(const QWidget& widget) {
    return isOneOf(&widget, {"QScrollBar", "QHeaderView", "QTableCornerButton"}) ||
           widget.objectName().startsWith("qt_") ||
           isOneOf(widget.parentWidget(), {"QComboBox", "QAbstractSpinBox", "QLineEdit"});
}

bool isControl(const QWidget& widget) {
    return widget.property("clickable").toBool() ||
           isOneOf(&widget, {"QAbstractButton", "QAbstractItemView", "QAbstractSlider",
                             "QAbstractSpinBox", "QComboBox", "QLineEdit", "QPlainTextEdit"});
}

bool hasName(QWidget& widget) {
    const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(&widget);
    // For a combo box, Qt gives the value in the place of a name.
    return !widget.accessibleName().isEmpty() ||
           (widget.inherits("QComboBox") ? !spoken->relations(QAccessible::Label).isEmpty()
                                         : !spoken->text(QAccessible::Name).isEmpty());
}

bool takesTab(const QWidget& widget) {
    return (widget.focusPolicy() & Qt::TabFocus) != 0;
}

/// Of buttons that exclude each other, Qt lets Tab reach one and the arrow keys the rest.
bool isReached(const QWidget& widget) {
    const auto isPeer = [](const QWidget* other) {
        return other->property("checkable").toBool() && takesTab(*other);
    };
    return takesTab(widget) ||
           (widget.property("checkable").toBool() &&
            std::ranges::any_of(widget.parentWidget()->findChildren<QWidget*>(), isPeer));
}

std::string describe(const QWidget* widget) {
    QStringList path;
    for (; widget != nullptr && path.size() < 4; widget = widget->parentWidget()) {
        path << widget->metaObject()->className() + ("#" + widget->objectName()) +
                    widget->accessibleName() + widget->property("text").toString();
    }
    return path.join(" in ").toStdString();
}

} // namespace

std::vector<std::string> accessibilityFaults(QWidget& window) {
    const QList<QWidget*> charts = ui::chartsIn(window);
    std::vector<std::string> faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window || isPart(*widget)) {
            continue;
        }
        if ((isControl(*widget) || takesTab(*widget) || charts.contains(widget)) &&
            !hasName(*widget)) {
            faults.push_back("no name: " + describe(widget));
        }
        if (isControl(*widget) && !isReached(*widget)) {
            faults.push_back("no Tab: " + describe(widget));
        }
    }
    return faults;
}

} // namespace framelens::test
