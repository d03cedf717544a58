#include "ui/compare/runs/picture_board.h"

#include "ui/session/pictures/session_pictures.h"
#include "ui/state/viewport.h"
#include "ui/theme/side_colors.h"
#include "ui/widgets/picture_painting.h"
#include "ui/widgets/qt_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace framelens::ui {
namespace {

constexpr int gap = theme::grid;
constexpr int lineHeight = 16;
/// A cell narrower than this has its name and its words on a line each.
constexpr int leastOneLineWidth = 170;
constexpr int leastCellWidth = 96;
constexpr int sideStep = 320;
constexpr int longestSide = 1280;

/// Further runs open their decoder for each picture.
constexpr std::size_t mostOpenDecoders = 3;
/// Shared by the open decoders, for stepping back.
constexpr std::size_t decodedBytes = std::size_t{24} << 20;
constexpr std::chrono::seconds idleTime{20};

int captionHeight(double width) {
    return (width < leastOneLineWidth ? 2 * lineHeight : lineHeight) + 2;
}

} // namespace

/// The part that runs in jobs.
class PictureBoard::Sources {
public:
    Sources(std::shared_ptr<store::Library> library, SharedRuns loaded)
        : m_library(std::move(library)),
          m_loaded(std::move(loaded)),
          m_runs(m_loaded->runs.size()) {}

    std::vector<std::optional<Shot>> fetch(const Numbers& numbers, int side, const Task& task) {
        std::vector<std::optional<Shot>> shots(numbers.size());
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            if (const std::optional<int> number = numbers[i]) {
                shots[i] = fetchOne(i, *number, side, task);
            }
        }
        return shots;
    }

private:
    struct Run {
        std::unique_ptr<RunPictures> pictures;
        std::pair<int, int> lastAsked{-1, 0};
        Shot last;
    };

    Shot fetchOne(std::size_t index, int number, int side, const Task& task) {
        Run& run = m_runs[index];
        if (run.lastAsked == std::pair(number, side)) {
            return run.last;
        }
        const bool staysOpen = index < mostOpenDecoders;
        if (!run.pictures) {
            const std::size_t share = decodedBytes / std::min(m_runs.size(), mostOpenDecoders);
            run.pictures = std::make_unique<RunPictures>(
                m_library, m_loaded->runs[index], PictureFetcher::Decoding{staysOpen ? share : 0});
        }
        run.last = run.pictures->picture(number, {side, side}, task);
        run.lastAsked = {number, side};
        if (!staysOpen) {
            run.pictures.reset();
        }
        return run.last;
    }

    std::shared_ptr<store::Library> m_library;
    SharedRuns m_loaded;
    std::vector<Run> m_runs;
};

PictureBoard::PictureBoard(std::shared_ptr<store::Library> library, SharedRuns loaded,
                           const Viewport& view, Describe describe)
    : m_library(std::move(library)),
      m_loaded(std::move(loaded)),
      m_view(view),
      m_describe(std::move(describe)),
      m_shots(m_loaded->runs.size()) {
    setObjectName("runPictures");
    setAccessibleName(tr("Each side at the cursor"));
    for (const LoadedRun& run : m_loaded->runs) {
        const Session& session = run.session();
        m_shapes.emplace_back(
            run.scene ? QSize(session.video->index.size.width, session.video->index.size.height)
                      : expectedPictureSize(session));
    }
    m_idle.setSingleShot(true);
    connect(&m_idle, &QTimer::timeout, this, [this] { m_sources.reset(); });
    connect(&view, &Viewport::rotated, this, qOverload<>(&QWidget::update));
}

void PictureBoard::request(Numbers numbers) {
    if (numbers != m_numbers) {
        m_numbers = std::move(numbers);
        m_side = 0;
        load();
    }
}

void PictureBoard::load() {
    if (!isVisible() || m_numbers.empty()) {
        return;
    }
    const QSizeF cell = cellsIn(size()).front().size() * devicePixelRatioF();
    const int side = std::clamp(qCeil(std::max(cell.width(), cell.height()) / sideStep) * sideStep,
                                sideStep, longestSide);
    if (side <= m_side) {
        return;
    }
    m_side = side;
    if (!m_sources) {
        m_sources = std::make_shared<Sources>(m_library, m_loaded);
    }
    m_idle.start(idleTime);
    m_jobs.submit([sources = m_sources, numbers = m_numbers,
                   side](const Task& task) { return sources->fetch(numbers, side, task); },
                  [this](std::vector<std::optional<Shot>> shots) {
                      m_shots = std::move(shots);
                      for (std::size_t i = 0; i < m_shots.size(); ++i) {
                          const std::optional<Shot>& one = m_shots[i];
                          if (one && !one->image.isNull() && !m_loaded->runs[i].scene) {
                              m_shapes[i] = one->image.size();
                          }
                      }
                      update();
                  },
                  [this](const QString& message) {
                      std::ranges::fill(m_shots, Shot{.failure = message});
                      update();
                  });
}

int PictureBoard::turnsOf(std::size_t run) const {
    return (m_loaded->runs[run].session().view.quarterTurns + m_view.quarterTurns()) % 4;
}

QSizeF PictureBoard::shapeOf(std::size_t run) const {
    return turned(m_shapes[run], turnsOf(run));
}

std::vector<QRectF> PictureBoard::cellsIn(QSizeF room) const {
    const auto count = static_cast<int>(m_shots.size());
    int columns = 1;
    QSizeF cell;
    double largest = -1;
    for (int across = 1; across <= count; ++across) {
        const int down = (count + across - 1) / across;
        const QSizeF most((room.width() + gap) / across - gap, (room.height() + gap) / down - gap);
        QSizeF needed(0, 0);
        double area = 0;
        for (std::size_t run = 0; run < m_shots.size(); ++run) {
            const auto fit = [&](double width) {
                const QSizeF inner(most.width(), most.height() - captionHeight(width));
                return shapeOf(run).scaled(inner.expandedTo({1, 1}), Qt::KeepAspectRatio);
            };
            const QSizeF picture = fit(fit(most.width()).width());
            area += picture.width() * picture.height();
            needed = needed.expandedTo(picture);
        }
        if (area > largest) {
            largest = area;
            columns = across;
            const double width =
                std::min(most.width(), std::max<double>(needed.width(), leastCellWidth));
            cell = {width, std::min(most.height(), needed.height() + captionHeight(width))};
        }
    }
    const double left = (room.width() + gap - columns * (cell.width() + gap)) / 2;
    std::vector<QRectF> cells;
    for (int i = 0; i < count; ++i) {
        const auto [row, column] = std::div(i, columns);
        cells.emplace_back(
            QPointF(left + column * (cell.width() + gap), row * (cell.height() + gap)), cell);
    }
    return cells;
}

int PictureBoard::widthFor(int height, int most) const {
    QRectF all;
    for (const QRectF& cell : cellsIn(QSizeF(most, height))) {
        all |= cell;
    }
    return std::clamp(qCeil(all.width()), 0, std::max(0, most));
}

QString PictureBoard::captionOf(std::size_t run) const {
    const std::optional<Shot>& one = m_shots.at(run);
    if (!one) {
        return m_numbers.empty() || m_numbers[run] ? QString() : tr("No picture here");
    }
    if (one->image.isNull()) {
        return tr("Cannot be shown");
    }
    return one->isStandIn ? tr("Thumbnail %1").arg(one->number) : m_describe(run, *one);
}

void PictureBoard::paintCell(QPainter& painter, std::size_t run, const QRectF& cell) const {
    const LoadedRun& loaded = m_loaded->runs[run];
    const std::optional<Shot>& one = m_shots[run];
    const bool isOneLine = cell.width() >= leastOneLineWidth;
    const auto write = [&](const QString& text, const QRectF& line) {
        const QString shown =
            painter.fontMetrics().elidedText(text, Qt::ElideMiddle, qFloor(line.width()));
        painter.drawText(line, Qt::AlignVCenter, shown);
        return painter.fontMetrics().horizontalAdvance(shown);
    };
    const QRectF first(cell.topLeft(), QSizeF(cell.width(), lineHeight));
    painter.setFont(theme::font(theme::TextSize::Small, QFont::DemiBold));
    painter.setPen(theme::sideColor(loaded.side));
    const int taken = write(loaded.name, first.adjusted(0, 0, isOneLine ? -leastCellWidth : 0, 0));
    painter.setFont(theme::font(theme::TextSize::Small));
    painter.setPen(one && !one->failure.isEmpty() ? theme::colors().warning : theme::colors().dim);
    write(captionOf(run),
          isOneLine ? first.adjusted(taken + gap, 0, 0, 0) : first.translated(0, lineHeight));

    const QRectF room = cell.adjusted(0, captionHeight(cell.width()), 0, 0);
    paintPicture(painter, fitted(shapeOf(run), room), one ? one->image : QImage(), turnsOf(run), 6);
}

void PictureBoard::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const std::vector<QRectF> cells = cellsIn(size());
    for (std::size_t run = 0; run < cells.size(); ++run) {
        paintCell(painter, run, cells[run]);
    }
}

bool PictureBoard::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize) {
        load();
    } else if (event->type() == QEvent::Hide) {
        m_jobs.cancelAll();
        m_sources.reset();
        m_side = 0;
    } else if (event->type() == QEvent::ToolTip) {
        QStringList lines;
        for (std::size_t run = 0; run < m_shots.size(); ++run) {
            const std::optional<Shot>& one = m_shots[run];
            lines << dotted({m_loaded->runs[run].name, captionOf(run), one ? one->failure : ""});
        }
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTip(lines.join('\n')),
                           this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace framelens::ui
