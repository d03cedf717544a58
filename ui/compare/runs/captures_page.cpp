#include "ui/compare/runs/captures_page.h"

#include "framelens/core/text.h"
#include "ui/charts/ruler.h"
#include "ui/charts/track.h"
#include "ui/compare/runs/picture_board.h"
#include "ui/compare/runs/side_curves.h"
#include "ui/picker/small_controls.h"
#include "ui/session/pictures/session_pictures.h"
#include "ui/theme/side_colors.h"
#include "ui/widgets/chart_export.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>
#include <QPushButton>

namespace framelens::ui {
namespace {

using theme::grid;

/// From this height on the distributions have room under the timeline.
constexpr int leastTallHeight = 480;

class Swatch : public QWidget {
public:
    explicit Swatch(std::size_t side) : m_side(side) { setFixedSize(10, 10); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter(this).fillRect(rect(), theme::sideColor(m_side));
    }

private:
    std::size_t m_side;
};

} // namespace

CapturesPage::CapturesPage(const std::shared_ptr<store::Library>& library, const SharedRuns& loaded,
                           RunsChoices& choices)
    : RunsPage(loaded, choices, tr("Runs side by side")) {
    setObjectName("capturesPage");
    if (!runs().front().distributions.contains(choices.marker)) {
        choices.marker.clear();
        choices.isPlaced = false;
    }
    addControls();
    for (const LoadedRun& one : runs()) {
        if (one.review.timeline->stream->isSampled()) {
            warn(
                tr("%1 logs the frame rate at intervals, so it has no frame times.").arg(one.name));
        }
    }
    m_overTime = makeOverTime(library, loaded);
    m_distributions = makeDistributions();
    body()->addWidget(m_overTime, 5);
    body()->addWidget(m_distributions, 3);
    bindKeys();
    align();
    makeTracks();
    connect(&view(), &Viewport::cursorChanged, this, &CapturesPage::showCursor);
    connect(&view(), &Viewport::rotated, this, &CapturesPage::arrange);
}

void CapturesPage::bindKeys() {
    using enum Command;
    bind(PreviousFrame, [this] { step(Direction::Back); });
    bind(NextFrame, [this] { step(Direction::Forward); });
    bind(GoToStart, [this] { goTo(view(), view().span().start); });
    bind(GoToEnd, [this] { goTo(view(), view().span().end); });
    bind(Rotate, [this] { view().rotate(); }, [this] { return m_board != nullptr; });
    bind(ToggleOverlay, [this] {
        choices().isStacked = !choices().isStacked;
        choices().showsDistribution = false;
        makeTracks();
        arrange();
    });
}

void CapturesPage::addControls() {
    auto* alignment = new QComboBox;
    alignment->setObjectName("alignment");
    alignment->setAccessibleName(tr("Alignment"));
    alignment->setToolTip(plainTip(
        tr("Runs can be aligned at a marker that they all have; the distributions are then that "
           "marker's. Of several with one name, the first that is not excluded is taken.")));
    alignment->setFont(theme::font(theme::TextSize::Small));
    alignment->setFocusPolicy(Qt::TabFocus);
    alignment->setMaximumWidth(30 * grid);
    alignment->addItem(tr("Aligned at the start"), QString());
    for (const std::string& name : loaded().markerNames) {
        alignment->addItem(tr("Aligned at %1").arg(toQt(name)), toQt(name));
    }
    alignment->setCurrentIndex(std::max(0, alignment->findData(toQt(choices().marker))));
    alignment->setEnabled(alignment->count() > 1);
    connect(alignment, &QComboBox::currentIndexChanged, this, [this](int index) {
        choices().marker = index > 0 ? loaded().markerNames[index - 1] : std::string();
        choices().isPlaced = false;
        align();
    });
    titleRow()->addWidget(alignment);

    m_stack = toggleButton("stack", tr("Stack"), tr("A chart for each side, on common axes (V)"));
    connect(m_stack, &QPushButton::clicked, this, [this] { run(Command::ToggleOverlay); });
    titleRow()->addWidget(m_stack);

    m_distribution = toggleButton("distribution", tr("Distribution"),
                                  tr("The stability chart and the percentile curves"));
    connect(m_distribution, &QPushButton::clicked, this, [this](bool on) {
        choices().showsDistribution = on;
        arrange();
    });
    titleRow()->addWidget(m_distribution);
}

QWidget* CapturesPage::makeOverTime(const std::shared_ptr<store::Library>& library,
                                    const SharedRuns& loaded) {
    auto* values = new QHBoxLayout;
    values->setContentsMargins(TimelineRow::gutterWidth, 0, 0, 0);
    values->setSpacing(6);
    for (const LoadedRun& one : runs()) {
        m_values.push_back(new Label({}, theme::TextSize::Small));
        m_values.back()->setObjectName(QString("values%1").arg(one.side));
        m_values.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        values->addWidget(new Swatch(one.side));
        values->addWidget(m_values.back(), 1);
    }
    m_timeline = new QWidget;
    auto* rows = new QVBoxLayout(m_timeline);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    m_timeline->setAccessibleName(tr("FPS and frame times"));
    offerChartExport(*m_timeline, m_timeline->accessibleName());

    auto* charts = new QVBoxLayout;
    charts->setSpacing(grid / 2);
    charts->addWidget(m_timeline, 1);
    charts->addLayout(values);

    auto* overTime = new QWidget;
    auto* columns = new QHBoxLayout(overTime);
    columns->setContentsMargins({});
    columns->setSpacing(2 * grid);
    columns->addLayout(charts, 1);
    if (std::ranges::any_of(runs(), [](const LoadedRun& one) {
            return pictureSource(one.session()).has_value();
        })) {
        m_board =
            new PictureBoard(library, loaded, view(), [this](std::size_t i, const Shot& shot) {
                const Nanos taken = pictureTime(runs()[i].session(), shot.number);
                return tr("at %1").arg(toQt(clockText(taken - m_aligned[i].origin, 1)));
            });
        columns->addWidget(m_board);
    }
    return overTime;
}

QWidget* CapturesPage::makeDistributions() {
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins(0, grid, 0, 0);
    row->setSpacing(3 * grid);
    for (const auto kind : {SideCurves::Kind::Stability, SideCurves::Kind::Percentiles}) {
        m_curves.push_back(new SideCurves(kind));
        row->addWidget(m_curves.back(), 1);
    }
    return both;
}

void CapturesPage::makeTracks() {
    auto* rows = static_cast<QVBoxLayout*>(m_timeline->layout());
    clearLayout(rows);
    rows->addWidget(adopted(new Ruler(view())));
    const auto add = [&](const QString& name, const QString& title, auto content,
                         std::optional<std::size_t> only) {
        auto* track = new Track(view(), only ? runs()[*only].name : title,
                                {[this, content, only](const TimeScale& scale) {
                                     return content(m_aligned, only, scale);
                                 },
                                 [](Nanos) { return QString(); }});
        track->setObjectName(only ? name + QString::number(runs()[*only].side) : name);
        if (only) {
            track->setSide(runs()[*only].side);
            track->setMinimumHeight(3 * grid);
        }
        rows->addWidget(adopted(track), 1);
    };
    const auto addAll = [&](const QString& name, const QString& title, auto content) {
        if (!choices().isStacked) {
            add(name, title, content, std::nullopt);
        }
        for (std::size_t i = 0; choices().isStacked && i < runs().size(); ++i) {
            add(name, title, content, i);
        }
    };
    addAll("comparedFps", tr("FPS"), comparedFps);
    if (std::ranges::any_of(m_aligned,
                            [](const AlignedRun& one) { return !one.stream().isSampled(); })) {
        addAll("comparedFrameTimes", tr("Frame time"), comparedFrameTimes);
    }
    m_stack->setChecked(choices().isStacked);
    needHeight(4 * grid + 6 * grid * rows->count());
}

void CapturesPage::align() {
    m_aligned.clear();
    TimeRange span;
    Nanos longest{};
    for (const LoadedRun& one : runs()) {
        const TimeRange range = one.distributions.at(choices().marker).range;
        const TimeRange own = m_aligned.emplace_back(AlignedRun{&one, range.start}).span();
        span = {std::min(span.start, own.start), std::max(span.end, own.end)};
        longest = std::max(longest, range.length());
    }
    view().setBounds(span, 0);
    if (!std::exchange(choices().isPlaced, true)) {
        view().setVisible({-longest / 20, longest + longest / 20});
        view().setCursor({});
    }
    for (TimelineRow* row : m_timeline->findChildren<TimelineRow*>()) {
        row->invalidate();
    }
    for (SideCurves* curves : m_curves) {
        curves->setRuns(runs(), choices().marker);
    }
    showCursor();
    update();
}

void CapturesPage::arrange() {
    const bool isTall = height() >= leastTallHeight;
    m_distribution->setVisible(!isTall);
    m_distribution->setChecked(choices().showsDistribution);
    m_overTime->setVisible(isTall || !choices().showsDistribution);
    m_stack->setVisible(isTall || !choices().showsDistribution);
    m_distributions->setVisible(isTall || choices().showsDistribution);
    if (m_board) {
        const int room = (height() - 4 * grid) * (isTall ? 5 : 8) / 8;
        m_board->setFixedWidth(m_board->widthFor(room, width() / 4));
    }
}

void CapturesPage::step(Direction direction) {
    std::optional<Nanos> nearest;
    for (const AlignedRun& one : m_aligned) {
        const Stream& stream = one.stream();
        const std::vector<Nanos>& ends =
            stream.isSampled() ? stream.fpsReadings.times : stream.ends;
        const Nanos now = view().cursor() + one.origin;
        if (direction == Direction::Forward) {
            if (const auto next = std::ranges::upper_bound(ends, now); next != ends.end()) {
                nearest = std::min(nearest.value_or(Nanos::max()), *next - one.origin);
            }
        } else if (const auto here = std::ranges::lower_bound(ends, now); here != ends.begin()) {
            nearest = std::max(nearest.value_or(Nanos::min()), *(here - 1) - one.origin);
        }
    }
    goTo(view(), nearest.value_or(view().cursor()));
}

void CapturesPage::showCursor() {
    const Nanos cursor = view().cursor();
    PictureBoard::Numbers numbers;
    for (std::size_t i = 0; i < m_aligned.size(); ++i) {
        const AlignedRun& one = m_aligned[i];
        const QString values = valuesAt(one, cursor);
        m_values[i]->setText(values.isEmpty() ? one.run->name : one.run->name + ": " + values);
        const bool isInside = one.span().start <= cursor && cursor <= one.span().end;
        const std::optional<TimedPicture> picture =
            pictureAt(one.run->session(), cursor + one.origin);
        numbers.push_back(isInside && picture ? std::optional(picture->number) : std::nullopt);
    }
    if (m_board) {
        m_board->request(std::move(numbers));
    }
}

void CapturesPage::resizeEvent(QResizeEvent*) {
    arrange();
}

} // namespace framelens::ui
