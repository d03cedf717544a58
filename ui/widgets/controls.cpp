#include "ui/widgets/controls.h"

#include "ui/theme/theme.h"

#include <QLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

#include <memory>
#include <utility>

namespace framelens::ui {
namespace {

class IconView : public QWidget {
public:
    explicit IconView(QIcon icon) : m_icon(std::move(icon)) {}

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
};

} // namespace

QPushButton* button(const QString& text) {
    auto* made = new QPushButton(text);
    made->setFocusPolicy(Qt::TabFocus);
    return made;
}

QPushButton* primaryButton(const QString& text) {
    QPushButton* made = button(text);
    made->setProperty("primary", true);
    made->setFont(theme::font(theme::TextSize::Body, QFont::DemiBold));
    return made;
}

QToolButton* iconButton(const QString& icon, const QString& name) {
    auto* made = new QToolButton;
    made->setIcon(theme::icon(icon));
    made->setToolTip(name);
    made->setAccessibleName(name);
    made->setFocusPolicy(Qt::TabFocus);
    return made;
}

QWidget* iconView(const QIcon& icon, int side) {
    auto* view = new IconView(icon);
    view->setFixedSize(side, side);
    return view;
}

void clearLayout(QLayout* layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (QLayout* inner = item->layout()) {
            clearLayout(inner);
        }
    }
}

} // namespace framelens::ui
