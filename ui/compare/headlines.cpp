#include "ui/compare/headlines.h"

#include "framelens/core/text.h"
#include "ui/compare/verdict_style.h"
#include "ui/state/compare_state.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace framelens::ui {
namespace {

constexpr std::size_t foldedWarnings = 2;

const char* tintOf(app::Verdict verdict) {
    if (verdict == app::Verdict::Worse) {
        return "bad";
    }
    return verdict == app::Verdict::Better ? "good" : "info";
}

QString linesOf(std::span<const std::string> sentences) {
    QStringList lines;
    for (const std::string& sentence : sentences) {
        lines << toQt(sentence);
    }
    return lines.join('\n');
}

Label* wrapped(Label* label) {
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

} // namespace

Headlines::Headlines(CompareState& state, QWidget& before)
    : m_state(state), m_before(before), m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins({});
    m_column->setSpacing(theme::grid);
}

void Headlines::refresh() {
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    clearLayout(m_column);
    if (const std::size_t pending = m_state.recordingsToSearch(); pending > 0) {
        auto* note =
            new Banner(Banner::Kind::Info, tr("Looking for scenes in %1. The figures will change.")
                                               .arg(toQt(countText(pending, "recording"))));
        note->setObjectName("searchNote");
        m_column->addWidget(note);
    }
    for (std::size_t side = 1; side <= m_state.comparisons().size(); ++side) {
        m_column->addWidget(makeHeadline(side));
    }
    if (const app::Comparison* current = m_state.current(); current && !current->warnings.empty()) {
        m_column->addWidget(makeWarnings(current->warnings));
    }
    // Qt puts a new widget last among the Tab stops.
    QWidget* previous = &m_before;
    for (int i = 0; i < m_column->count(); ++i) {
        for (QPushButton* each : m_column->itemAt(i)->widget()->findChildren<QPushButton*>()) {
            setTabOrder(std::exchange(previous, each), each);
            if (hadFocus && each->objectName() == "exportComparison") {
                each->setFocus();
            }
        }
    }
}

QWidget* Headlines::makeHeadline(std::size_t side) {
    const app::Comparison& comparison = m_state.comparisons().at(side - 1);
    const app::Headline& headline = comparison.headline;
    const bool isCurrent = side == m_state.candidate();
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(
        wrapped(new Label(withShape(toQt(headline.text), headline.verdict), theme::TextSize::Body,
                          Tone::Normal, isCurrent ? QFont::DemiBold : QFont::Normal)));
    if (isCurrent && !headline.detail.empty()) {
        words->addWidget(wrapped(caption(toQt(headline.detail))));
    }
    QPushButton* action = button(isCurrent ? tr("Export report") : tr("Show its rows"));
    action->setObjectName(isCurrent ? "exportComparison" : "showCandidate");
    if (isCurrent) {
        connect(action, &QPushButton::clicked, this, &Headlines::exportRequested);
    } else {
        connect(action, &QPushButton::clicked, this, [this, side] { m_state.setCandidate(side); });
    }

    auto* frame = new QFrame;
    frame->setObjectName(isCurrent ? "headline" : "otherHeadline");
    if (isCurrent) {
        frame->setProperty("banner", tintOf(headline.verdict));
    } else {
        frame->setProperty("card", true);
    }
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(15, isCurrent ? 7 : 3, 10, isCurrent ? 7 : 3);
    row->setSpacing(2 * theme::grid);
    row->addLayout(words, 1);
    if (!isCurrent && !comparison.warnings.empty()) {
        auto* warning = new Label(toQt(countText(comparison.warnings.size(), "warning")),
                                  theme::TextSize::Small, Tone::Warning);
        warning->setToolTip(plainTip(linesOf(comparison.warnings)));
        row->addWidget(warning);
    }
    row->addWidget(action);
    return frame;
}

QWidget* Headlines::makeWarnings(const std::vector<std::string>& warnings) {
    const bool folds = !m_showsAllWarnings && warnings.size() > foldedWarnings + 1;
    auto* banner =
        new Banner(Banner::Kind::Warning,
                   linesOf(std::span(warnings).first(folds ? foldedWarnings : warnings.size())));
    banner->setObjectName("compareWarnings");
    if (folds) {
        connect(banner->addButton(tr("%1 more").arg(warnings.size() - foldedWarnings)),
                &QPushButton::clicked, this, [this] {
                    m_showsAllWarnings = true;
                    refresh();
                });
    }
    return banner;
}

} // namespace framelens::ui
