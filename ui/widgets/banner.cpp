#include "ui/widgets/banner.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace framelens::ui {

Banner::Banner(Kind kind, const QString& text)
    : m_row(new QHBoxLayout(this)), m_text(new Label(text)) {
    using theme::Colors;
    const bool isError = kind == Kind::Error;
    setProperty("banner", kind == Kind::Info ? "info" : isError ? "bad" : "warning");
    const QIcon icon = kind == Kind::Info
                           ? theme::icon("info", &Colors::accent)
                           : theme::icon("warning", isError ? &Colors::bad : &Colors::warning);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    m_row->setContentsMargins(12, theme::grid, 12, theme::grid);
    m_row->setSpacing(theme::grid);
    m_row->addWidget(iconView(icon, 16));
    m_row->addWidget(m_text, 1);
}

void Banner::setText(const QString& text) {
    m_text->setText(text);
}

QString Banner::text() const {
    return m_text->text();
}

QPushButton* Banner::addButton(const QString& text) {
    QPushButton* added = button(text);
    m_row->addWidget(added);
    return added;
}

} // namespace framelens::ui
