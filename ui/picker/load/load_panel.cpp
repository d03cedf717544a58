#include "ui/picker/load/load_panel.h"

#include "framelens/core/text.h"
#include "ui/picker/load/load_state.h"
#include "ui/picker/load/load_text.h"
#include "ui/picker/load/metric_row.h"
#include "ui/picker/small_controls.h"
#include "ui/state/pane.h"
#include "ui/widgets/card.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

#include <algorithm>

namespace framelens::ui {
namespace {

using namespace metrics;

/// The rows light up to the card's edge, so all else keeps this far from it.
constexpr QMargins inset(6, 0, 6, 0);

Label* note(const QString& name) {
    Label* made = wrappedCaption(name);
    made->setContentsMargins(inset);
    return made;
}

} // namespace

LoadPanel::LoadPanel(LoadState& state, Pane& pane)
    : m_state(state),
      m_title(caption()),
      m_score(new Label({}, theme::TextSize::Large, Tone::Normal, QFont::DemiBold)),
      m_outOf(new Label({}, theme::TextSize::Body, Tone::Dim)),
      m_population(note("scorePopulation")),
      m_progress(new QProgressBar),
      m_why(note("whyNoScore")),
      m_warnings(note("loadWarnings")) {
    setObjectName("loadPanel");
    setAccessibleName(tr("Load metrics"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    m_title->setObjectName("scoreTitle");
    m_title->setContentsMargins(inset);
    m_score->setObjectName("score");
    m_outOf->setContentsMargins(0, 0, 0, 2); // Puts it on the score's baseline.
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));

    QPushButton* ranking =
        smallButton("showRanking", tr("Ranking…"),
                    tr("Rank apps and versions, and choose the population (Ctrl+Shift+R)"));
    connect(ranking, &QPushButton::clicked, this, [&pane] { pane.run(Command::ShowRanking); });
    auto* number = new QHBoxLayout;
    number->setContentsMargins(inset);
    number->setSpacing(6);
    number->addWidget(m_score, 0, Qt::AlignBottom);
    number->addWidget(m_outOf, 0, Qt::AlignBottom);
    number->addStretch();
    number->addWidget(ranking);

    auto* card = new Card;
    card->body()->setContentsMargins(8, 10, 8, 8);
    card->body()->addWidget(m_title);
    card->body()->addLayout(number);
    card->body()->addWidget(m_population);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(inset);
    bar->addWidget(m_progress);
    card->body()->addLayout(bar);
    m_table = makeTable();
    card->body()->addWidget(m_table, 1);
    card->body()->addWidget(m_why);
    card->body()->addWidget(m_warnings);
    card->body()->addStretch();
    setWidget(card);
    card->setAutoFillBackground(false);

    connect(&state, &LoadState::changed, this, &LoadPanel::refresh);
    connect(&state, &LoadState::advanced, this, &LoadPanel::showScore);
    refresh();
}

QWidget* LoadPanel::makeTable() {
    auto* table = new QWidget;
    auto* rows = new QVBoxLayout(table);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    const auto add = [&](const MetricRow::Cells& head,
                         std::initializer_list<std::string_view> keys) {
        rows->addWidget(new MetricRow(MetricRow::Kind::Heading, head));
        for (const std::string_view key : keys) {
            MetricRow* row = m_rows[key] = new MetricRow(MetricRow::Kind::Metric);
            row->setObjectName(toQt(key));
            connect(row, &MetricRow::activated, this, [this, key] { goTo(key); });
            rows->addWidget(row);
        }
    };
    const QString columns = tr("Times since the start, each ± its resolution.");
    add({.name = tr("Parts of the score"),
         .value = tr("ms"),
         .points = tr("Points"),
         .explanation = columns + ' ' +
                        tr("Points are 100 minus the percentile in the population, so more is "
                           "faster.")},
        {speedIndexKey, firstPaintKey, layoutLoadKey, cpuStableKey, renderAfterDownloadKey});
    add({.name = tr("Other metrics"), .value = tr("ms"), .explanation = columns},
        {perceptualSpeedIndexKey, visuallyCompleteKey, lastChangeKey, renderCompleteKey});
    table->setMaximumHeight(rows->count() * 4 * theme::grid);
    return table;
}

void LoadPanel::refresh() {
    showScore();
    const ShownLoad* shown = m_state.shown();
    m_table->setVisible(shown != nullptr);
    QStringList warnings;
    if (shown) {
        for (const auto& [key, row] : m_rows) {
            showRow(key, *row);
        }
        for (const std::string& warning : shown->load.warnings) {
            warnings << toQt(warning);
        }
    }
    const QStringList leftOut = m_state.score() ? m_state.score()->warnings : QStringList();
    if (!leftOut.isEmpty()) {
        warnings
            << tr("The population lacks runs that could not be measured. %1").arg(leftOut.front());
    }
    warnings << m_state.scoreFailure();
    showIfAny(*m_warnings, warnings.join('\n').trimmed(), Tone::Warning);
    m_warnings->setToolTip(leftOut.size() > 1 ? plainTip(leftOut.mid(0, 10).join('\n')) : "");
}

void LoadPanel::showScore() {
    const ShownScore* scored = m_state.score();
    const app::Score score = scored ? scored->score : app::Score();
    const bool isPartial = !score.performance && score.partial;
    const std::optional<double> value = isPartial ? score.partial : score.performance;
    const Quantity& quantity = loadQuantity(isPartial ? partialScoreKey : performanceScoreKey);
    const auto parts = std::ranges::count_if(
        score.parts, [](const app::ScorePart& part) { return part.points.has_value(); });
    m_title->setText(isPartial ? tr("Partial score · %1 of 5 parts").arg(parts)
                               : toQt(quantity.label));
    m_score->setText(value ? toQt(numberText(*value, quantity.decimals)) : "–");
    m_score->setTone(value ? Tone::Normal : Tone::Dim);
    m_outOf->setText(value ? tr("of 100") : QString());
    for (Label* label : {m_title, m_score}) {
        label->setToolTip(plainTip(toQt(quantity.explanation)));
    }
    const bool isWorking = m_state.span() && !scored && m_state.failure().isEmpty() &&
                           m_state.scoreFailure().isEmpty();
    const auto percent = static_cast<int>(100 * m_state.progress());
    m_progress->setValue(percent);
    m_progress->setVisible(isWorking);
    showIfAny(*m_population, scored             ? tr("Population: %1").arg(scored->population)
                             : !m_state.shown() ? whyNoLoad(m_state)
                             : isWorking        ? tr("Measuring the population · %1%").arg(percent)
                                                : QString());
    showIfAny(*m_why, toQt(score.whyNone));
}

void LoadPanel::showRow(std::string_view key, MetricRow& row) const {
    const SceneLoad& load = m_state.shown()->load;
    const std::optional<double> value = figureIn(load.metrics, key);
    MetricRow::Cells cells{.name = toQt(loadQuantity(key).label),
                           .value = value ? toQt(numberText(*value)) : QString(),
                           .resolution = resolutionOf(load, key),
                           .explanation = explainMetric(m_state.session(), load, key)};
    if (const ShownScore* scored = m_state.score(); scored && value) {
        const auto part = std::ranges::find(scored->score.parts, key, &app::ScorePart::key);
        if (part != scored->score.parts.end() && part->points) {
            cells.points = toQt(numberText(*part->points));
            cells.share = *part->points / 100;
            cells.explanation += '\n' + tr("%1 points of 100, with a weight of %2.")
                                            .arg(toQt(numberText(*part->points, 1)),
                                                 toQt(numberText(part->weight, 1)));
        } else if (part != scored->score.parts.end()) {
            cells.points = "–";
            cells.explanation += '\n' + toQt(part->whyNoPoints);
        }
    }
    row.setCells(std::move(cells));
}

void LoadPanel::goTo(std::string_view key) {
    if (!m_state.shown()) {
        return;
    }
    const std::vector<Milestone> milestones = milestonesOf(m_state.shown()->load);
    // Rendering after the download begins at the milestone that has no key.
    const auto found = std::ranges::find(
        milestones, key == renderAfterDownloadKey ? std::string_view() : key, &Milestone::key);
    if (found != milestones.end()) {
        m_state.setFrame(m_state.frameAt(found->time));
    }
}

} // namespace framelens::ui
