#include "ui/session/timeline/scope_bar.h"

#include "framelens/metrics/resources.h"
#include "ui/session/markers/marker_editor.h"
#include "ui/session/markers/marker_text.h"
#include "ui/session/timeline/time_text.h"
#include "ui/state/session_state.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace framelens::ui {
namespace {

QPushButton* smallButton(const char* objectName, const QString& tip) {
    QPushButton* made = button({});
    made->setObjectName(objectName);
    made->setToolTip(tip);
    made->setFont(theme::font(theme::TextSize::Small));
    made->setProperty("compact", true);
    return made;
}

Nanos measuredLength(const metrics::Timeline& timeline, TimeRange range, bool keepsExcluded) {
    Nanos length{};
    for (const TimeRange part : metrics::measuredParts(timeline, range, keepsExcluded)) {
        length += part.length();
    }
    return length;
}

/// "28:30 of 30:00 measured · 1:30 excluded"; empty if the figures need no such caveat.
QString shortfallText(const app::Review& review, TimeRange range) {
    if (!review.timeline) {
        return {};
    }
    const Nanos captured = measuredLength(*review.timeline, range, true);
    const Nanos measured = measuredLength(*review.timeline, range, false);
    if (measured == range.length()) {
        return measured >= std::chrono::seconds(1)
                   ? QString()
                   : QObject::tr("%1, too short for a sure rate").arg(lengthText(measured));
    }
    const auto part = [](const QString& text, Nanos length) {
        return length > Nanos{} ? text.arg(lengthText(length)) : QString();
    };
    return dotted(
        {QObject::tr("%1 of %2 measured").arg(lengthText(measured), lengthText(range.length())),
         part(QObject::tr("%1 excluded"), captured - measured),
         part(QObject::tr("%1 lost"), range.length() - captured)});
}

} // namespace

ScopeBar::ScopeBar(SessionState& state, MarkerEditor& editor)
    : m_state(state),
      m_editor(editor),
      m_title(heading()),
      m_detail(caption()),
      m_name(smallButton("nameSelection", tr("Keep this range as a named marker (M)"))),
      m_exclude(smallButton("excludeSelection",
                            tr("Leave this range out of the figures, or take it back in (X)"))),
      m_clear(smallButton("clearSelection", tr("Show the whole session's figures (Esc)"))) {
    m_title->setObjectName("scopeTitle");
    m_title->setMaximumWidth(30 * theme::grid);
    m_detail->setObjectName("scopeDetail");
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_clear->setText(tr("Clear"));
    setFixedHeight(28);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(theme::grid / 2);
    row->addWidget(m_title);
    row->addSpacing(theme::grid / 2);
    row->addWidget(m_detail, 1);
    row->addWidget(m_name);
    row->addWidget(m_exclude);
    row->addWidget(m_clear);

    connect(m_name, &QPushButton::clicked, &editor, &MarkerEditor::nameSelection);
    connect(m_exclude, &QPushButton::clicked, &editor, &MarkerEditor::toggleExcluded);
    connect(m_clear, &QPushButton::clicked, this, [&state] { state.view().setSelection({}); });
    connect(&editor, &MarkerEditor::changed, this, &ScopeBar::showScope);
    connect(&state, &SessionState::reviewChanged, this, &ScopeBar::showScope);
    showScope();
}

void ScopeBar::showScope() {
    const std::optional<TimeRange> selection = m_state.view().selection();
    const std::optional<Marker> marker = m_editor.current();
    for (QPushButton* action : {m_name, m_exclude, m_clear}) {
        action->setVisible(selection.has_value());
    }
    m_title->setTone(selection ? Tone::Accent : Tone::Normal);
    const TimeRange range = selection.value_or(m_state.view().span());
    // An excluded marker has figures of its own.
    const QString shortfall =
        marker && marker->excluded ? QString() : shortfallText(m_state.review(), range);
    const QString length = shortfall.isEmpty() ? lengthText(range.length()) : shortfall;
    m_detail->setTone(!shortfall.isEmpty() ? Tone::Warning : selection ? Tone::Normal : Tone::Dim);
    if (!selection) {
        m_title->setText(tr("Whole session"));
        m_detail->setText(
            dotted({length, shortfall.isEmpty() ? tr("drag over the charts to measure a part")
                                                : QString()}));
        return;
    }
    m_title->setText(marker ? markerTitle(*marker) : tr("Selection only"));
    m_detail->setText(dotted({length, rangeText(*selection)}));
    m_name->setText(marker ? tr("Rename") : tr("Name"));
    m_exclude->setText(marker && marker->excluded ? tr("Include") : tr("Exclude"));
}

} // namespace framelens::ui
