#include "ui/session/summary/findings_panel.h"

#include "framelens/app/video_frames.h"
#include "framelens/core/text.h"
#include "ui/state/pane.h"
#include "ui/state/session_state.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QGridLayout>

namespace framelens::ui {
namespace {

using theme::grid;

Card* findingCard(const metrics::Finding& finding) {
    const QIcon icon = finding.isProblem ? theme::icon("warning", &theme::Colors::warning)
                                         : theme::icon("info", &theme::Colors::accent);
    auto* title = new QHBoxLayout;
    title->setSpacing(grid);
    title->addWidget(iconView(icon, 16));
    title->addWidget(heading(toQt(finding.title)), 1);
    auto* link = new Label(QObject::tr("Show"), theme::TextSize::Small, Tone::Accent);
    link->setMinimumWidth(link->sizeHint().width());
    title->addWidget(link);

    auto* detail = new Label(toQt(finding.detail), theme::TextSize::Body, Tone::Dim);
    detail->setWordWrap(true);
    detail->setContentsMargins(3 * grid, 0, 0, 0);

    auto* card = new Card;
    card->setObjectName(toQt(finding.kind));
    card->setAccessibleName(toQt(finding.title));
    card->setAccessibleDescription(toQt(finding.detail));
    card->setToolTip(
        QObject::tr("Show %1 to %2")
            .arg(toQt(clockText(finding.place.start, 1)), toQt(clockText(finding.place.end, 1))));
    card->setClickable();
    card->body()->addLayout(title);
    card->body()->addWidget(detail);
    card->body()->addStretch();
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    card->setSizePolicy(policy);
    return card;
}

} // namespace

FindingsPanel::FindingsPanel(SessionState& state) : m_state(state), m_cards(new QGridLayout(this)) {
    setObjectName("findings");
    m_cards->setContentsMargins({});
    m_cards->setSpacing(12);
    m_cards->setColumnStretch(0, 1);
    m_cards->setColumnStretch(1, 1);
    hide();
}

void FindingsPanel::refresh() {
    const auto& timeline = app::isTimedAlone(m_state.session(), m_state.review())
                               ? nullptr
                               : m_state.review().timeline;
    const std::optional<double> targetFps = m_state.annotations().choices.targetFps;
    if (timeline && timeline == m_timeline.lock() && m_state.figures().range == m_range &&
        targetFps == m_targetFps) {
        return;
    }
    m_timeline = timeline;
    m_range = m_state.figures().range;
    m_targetFps = targetFps;
    m_finding.cancelAll();
    showFindings({});
    if (!timeline) {
        return;
    }
    // Measured again, since a selection's figures may still be those of the timeline before.
    m_finding.submit(
        [timeline, range = m_range, capture = app::countersOf(m_state.session()),
         targetFps](const Task& task) {
            return findingsIn(*timeline, measure(*timeline, range), capture, targetFps, task);
        },
        [this](const std::vector<metrics::Finding>& findings) { showFindings(findings); });
}

void FindingsPanel::showFindings(const std::vector<metrics::Finding>& findings) {
    clearLayout(m_cards);
    const int count = static_cast<int>(findings.size());
    for (int i = 0; i < count; ++i) {
        Card* card = findingCard(findings[i]);
        connect(card, &Card::clicked, this, [this, finding = findings[i]] { goTo(finding); });
        const bool isAlone = i % 2 == 0 && i + 1 == count;
        m_cards->addWidget(card, i / 2, i % 2, 1, isAlone ? 2 : 1);
    }
    setVisible(count > 0);
}

void FindingsPanel::goTo(const metrics::Finding& finding) {
    Viewport& view = m_state.view();
    const TimeRange place = finding.place;
    const Nanos margin = std::max<Nanos>(place.length() / 4, std::chrono::seconds(3));
    view.setVisible(view.span().clippedTo({place.start - margin, place.end + margin}));
    view.setCursor(place.start + place.length() / 2);
    view.setPane(finding.counter.empty() ? pane_id::fps : pane_id::resources);
}

} // namespace framelens::ui
