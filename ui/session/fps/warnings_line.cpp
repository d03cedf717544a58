#include "ui/session/fps/warnings_line.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QToolButton>

namespace framelens::ui {

WarningsLine::WarningsLine()
    : m_text(new Label({}, theme::TextSize::Small)), m_toggle(new QToolButton) {
    setObjectName("warnings");
    setAccessibleName(tr("Warnings"));
    setProperty("banner", "warning");
    m_text->setMinimumHeight(3 * theme::grid);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_toggle->setFont(theme::font(theme::TextSize::Small, QFont::DemiBold));
    m_toggle->setFocusPolicy(Qt::TabFocus);
    m_toggle->setCheckable(true);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 4, 2);
    row->setSpacing(theme::grid);
    row->addWidget(iconView(theme::icon("warning", &theme::Colors::warning), 14));
    row->addWidget(m_text, 1);
    row->addWidget(m_toggle);
    connect(m_toggle, &QToolButton::toggled, this, &WarningsLine::showWarnings);
}

void WarningsLine::setWarnings(const std::vector<std::string>& warnings) {
    QStringList texts;
    for (const std::string& warning : warnings) {
        texts << toQt(warning);
    }
    if (texts != m_warnings) {
        m_warnings = texts;
        m_toggle->setChecked(false);
    }
    setVisible(!m_warnings.empty());
    showWarnings();
}

void WarningsLine::resizeEvent(QResizeEvent*) {
    showWarnings();
}

void WarningsLine::showWarnings() {
    constexpr qsizetype mostShown = 5;
    const bool isOpen = m_toggle->isChecked();
    QStringList lines = m_warnings.mid(0, isOpen ? mostShown : 1);
    const qsizetype hidden = m_warnings.size() - lines.size();
    if (isOpen && hidden > 0) {
        lines << tr("The Summary pane lists all %1.").arg(m_warnings.size());
    }
    m_text->setWordWrap(isOpen);
    m_text->setText(lines.join('\n'));
    const bool fits = m_text->sizeHint().width() + 6 * theme::grid <= width();
    m_toggle->setVisible(isOpen || hidden > 0 || !fits);
    m_toggle->setText(isOpen ? tr("Less") : hidden > 0 ? tr("%1 more").arg(hidden) : tr("More"));
}

} // namespace framelens::ui
