#include "ui/session/fps/warnings_line.h"

#include "framelens/app/warning_places.h"
#include "ui/state/session_state.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QToolButton>

namespace framelens::ui {
namespace {

QToolButton* textButton(const QString& text = {}) {
    auto* made = new QToolButton;
    made->setText(text);
    made->setFont(theme::font(theme::TextSize::Small, QFont::DemiBold));
    made->setFocusPolicy(Qt::TabFocus);
    return made;
}

Label* lineLabel() {
    auto* made = new Label({}, theme::TextSize::Small);
    made->setMinimumHeight(3 * theme::grid);
    made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return made;
}

std::vector<TimeRange> placesOf(const std::string& warning, const SessionState& state) {
    const auto& timeline = state.review().timeline;
    return timeline ? app::placesOf(warning, *timeline) : std::vector<TimeRange>();
}

} // namespace

WarningsLine::WarningsLine(SessionState& state)
    : m_state(state), m_rest(lineLabel()), m_toggle(textButton()) {
    setObjectName("warnings");
    setAccessibleName(tr("Warnings"));
    setProperty("banner", "warning");
    m_toggle->setCheckable(true);

    auto* lines = new QVBoxLayout;
    lines->setSpacing(0);
    for (std::size_t i = 0; i < m_lines.size(); ++i) {
        const Line& line = m_lines.at(i) = {lineLabel(), textButton(tr("Show"))};
        line.text->setObjectName(QString("warning-%1").arg(i + 1));
        line.text->installEventFilter(this);
        connect(line.show, &QToolButton::clicked, this, [this, i] { goToPlace(i); });
        auto* parts = new QHBoxLayout;
        parts->addWidget(line.text, 1);
        parts->addWidget(line.show);
        lines->addLayout(parts);
    }
    lines->addWidget(m_rest);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 2, 4, 2);
    row->setSpacing(theme::grid);
    row->addWidget(iconView(theme::icon("warning", &theme::Colors::warning), 14));
    row->addLayout(lines, 1);
    row->addWidget(m_toggle);
    connect(m_toggle, &QToolButton::toggled, this, &WarningsLine::showWarnings);
}

void WarningsLine::setWarnings(const std::vector<std::string>& warnings) {
    if (warnings != m_warnings) {
        m_warnings = warnings;
        for (Line& line : m_lines) {
            line.visits = 0;
        }
        m_toggle->setChecked(false);
    }
    setVisible(!m_warnings.empty());
    showWarnings();
}

void WarningsLine::resizeEvent(QResizeEvent*) {
    showWarnings();
}

bool WarningsLine::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        for (std::size_t i = 0; i < m_lines.size(); ++i) {
            if (m_lines.at(i).text == watched) {
                goToPlace(i);
            }
        }
    }
    return false;
}

void WarningsLine::showWarnings() {
    const bool isOpen = m_toggle->isChecked();
    const std::size_t shown = std::min(m_warnings.size(), isOpen ? m_lines.size() : 1);
    for (std::size_t i = 0; i < m_lines.size(); ++i) {
        const Line& line = m_lines.at(i);
        const bool hasPlace = i < shown && !placesOf(m_warnings[i], m_state).empty();
        line.text->setWordWrap(isOpen);
        line.text->setText(i < shown ? toQt(m_warnings[i]) : QString());
        line.text->setCursor(hasPlace ? Qt::PointingHandCursor : Qt::ArrowCursor);
        line.text->setVisible(i < shown);
        line.show->setVisible(hasPlace);
    }
    const std::size_t hidden = m_warnings.size() - shown;
    m_rest->setText(tr("The Summary pane lists all %1.").arg(m_warnings.size()));
    m_rest->setVisible(isOpen && hidden > 0);
    const Line& first = m_lines.front();
    const int buttonWidth = first.show->isHidden() ? 0 : first.show->sizeHint().width();
    const bool fits = first.text->sizeHint().width() + buttonWidth + 6 * theme::grid <= width();
    m_toggle->setVisible(isOpen || hidden > 0 || !fits);
    m_toggle->setText(isOpen ? tr("Less") : hidden > 0 ? tr("%1 more").arg(hidden) : tr("More"));
}

void WarningsLine::goToPlace(std::size_t line) {
    const std::vector<TimeRange> places = placesOf(m_warnings.at(line), m_state);
    if (places.empty()) {
        return;
    }
    const TimeRange place = places[m_lines.at(line).visits++ % places.size()];
    const Nanos margin = std::max<Nanos>(place.length(), std::chrono::seconds(3));
    m_state.view().setVisible({place.start - margin, place.end + margin});
    m_state.view().setCursor(place.start + place.length() / 2);
}

} // namespace framelens::ui
