#include "ui/picker/frame_strip.h"

#include "framelens/core/text.h"
#include "ui/picker/badge.h"
#include "ui/picker/picker.h"
#include "ui/picker/picker_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/picture_painting.h"
#include "ui/widgets/qt_text.h"

#include <QPainter>
#include <QToolTip>
#include <QWheelEvent>

namespace framelens::ui {
namespace {

constexpr int outlineRoom = 6;
constexpr int cellGap = 10;
constexpr int numberHeight = 18;
constexpr int leastCellWidth = 40; ///< For a six-digit number.
constexpr double thumbnailRadius = 3;

} // namespace

FrameStrip::FrameStrip(Picker& picker) : m_picker(picker) {
    setObjectName("frameStrip");
    setAccessibleName(tr("Frame strip"));
    setMouseTracking(true);
    const auto repaint = qOverload<>(&QWidget::update);
    // It also comes with each new session or index.
    connect(&picker.workbench.analyser(), &VideoAnalyser::foldingChanged, this,
            &FrameStrip::rebuild);
    connect(&picker.view(), &Viewport::frameChanged, this, &FrameStrip::follow);
    connect(&picker.view(), &Viewport::rotated, this, &FrameStrip::measure);
    connect(&picker.editor, &SceneEditor::changed, this, repaint);
    connect(&picker.pictures, &PickerPictures::thumbnailLoaded, this, repaint);
    rebuild();
}

void FrameStrip::setUnfolded(bool unfolded) {
    m_unfolded = unfolded;
    rebuild();
}

void FrameStrip::setThumbnailLimit(int height) {
    m_thumbnailLimit = height;
    measure();
}

bool FrameStrip::canToggleBlock() const {
    return m_cells.foldAround(m_picker.view().frame()).has_value();
}

void FrameStrip::toggleBlock() {
    if (const std::optional<Fold> fold = m_cells.foldAround(m_picker.view().frame())) {
        toggle(*fold);
        follow();
    }
}

QRectF FrameStrip::cellRect(int cell) const {
    const double inset = (pitch() - cellGap - m_thumbnail.width()) / 2;
    return {QPointF(std::round(outlineRoom + cell * pitch() + inset - m_offset), outlineRoom),
            m_thumbnail};
}

std::vector<FrameStrip::Badge> FrameStrip::badgesInView() const {
    const FrameNumber current = m_picker.view().frame();
    std::vector<Badge> badges;
    for (int cell = firstInView(); cell <= lastInView(); ++cell) {
        const FrameNumber frame = m_cells.frameIn(cell);
        const std::optional<Fold> fold = m_cells.foldAround(frame);
        const QPointF centre = cellRect(cell).center() + QPointF(pitch() / 2, 0);
        // An open block keeps its badge in the first gap that is in view.
        if (!fold || frame > fold->last || (fold->isOpen && centre.x() < pitch() / 2) ||
            (!badges.empty() && badges.back().fold == *fold)) {
            continue;
        }
        const QString length = toQt(numberText(fold->length()));
        QString text = (fold->isOpen ? "−" : "+") + length;
        if (!fold->isOpen && fold->contains(current)) {
            text = tr("%1 of %2").arg(toQt(numberText(current - fold->first + 1)), length);
        }
        badges.push_back({*fold, text, badgeRect(text, centre)});
    }
    return badges;
}

void FrameStrip::rebuild() {
    const VideoIndex* index = m_picker.index();
    const Folding* folding = m_picker.workbench.analyser().folding();
    m_cells =
        folding && !m_unfolded ? StripCells(*folding) : StripCells(index ? index->frameCount() : 0);
    measure();
}

void FrameStrip::measure() {
    if (m_picker.index()) {
        const QSizeF room(m_thumbnailLimit * 1.15, m_thumbnailLimit);
        m_thumbnail = m_picker.pictures.shape().scaled(room, Qt::KeepAspectRatio).toSize();
        setFixedHeight(m_thumbnail.height() + 2 * outlineRoom + numberHeight);
    }
    follow();
}

void FrameStrip::follow() {
    // Stepping keeps some cells in view ahead; a jump out of view lands in the middle.
    const double x = cellRect(m_cells.cellOf(m_picker.view().frame())).center().x();
    const double margin = std::min(2.5 * pitch(), width() / 2.0);
    const double place =
        x < 0 || x > width() ? width() / 2.0 : std::clamp(x, margin, width() - margin);
    scrollTo(m_offset + x - place);
}

void FrameStrip::scrollTo(double offset) {
    const double length = m_cells.count() * pitch() - cellGap + 2 * outlineRoom;
    m_offset = std::clamp(offset, 0.0, std::max(0.0, length - width()));
    update();
}

void FrameStrip::toggle(const Fold& fold) {
    m_cells.toggle(fold.first);
    // Folding a block that began out of view would otherwise leave it there.
    scrollTo(std::min(m_offset, m_cells.cellOf(fold.first - 1) * pitch()));
}

double FrameStrip::pitch() const {
    return std::max(m_thumbnail.width(), leastCellWidth) + cellGap;
}

int FrameStrip::firstInView() const {
    return std::max(0, static_cast<int>(m_offset / pitch()) - 1);
}

int FrameStrip::lastInView() const {
    return std::min(m_cells.count() - 1, static_cast<int>((m_offset + width()) / pitch()));
}

std::optional<int> FrameStrip::cellAt(QPointF point) const {
    const auto cell = static_cast<int>((point.x() + m_offset) / pitch());
    return cell >= 0 && cell < m_cells.count() ? std::optional(cell) : std::nullopt;
}

std::optional<FrameStrip::Badge> FrameStrip::badgeAt(QPointF point) const {
    for (const Badge& badge : badgesInView()) {
        if (badge.rect.contains(point)) {
            return badge;
        }
    }
    return std::nullopt;
}

QString FrameStrip::tipAt(QPointF point) const {
    if (const std::optional<Badge> badge = badgeAt(point)) {
        const Fold& fold = badge->fold;
        const std::vector<Nanos>& times = m_picker.index()->times;
        const QString pattern =
            fold.isOpen ? tr("%1 in a block that lasts %2. Click to fold it (B).")
                        : tr("%1 hidden in a block that lasts %2. Click to open it (B).");
        return pattern.arg(toQt(countText(fold.length(), "frame")),
                           millisText(times.at(fold.last + 1) - times.at(fold.first - 1)));
    }
    if (const std::optional<int> cell = cellAt(point)) {
        const FrameNumber frame = m_cells.frameIn(*cell);
        return dotted({tr("Frame %1").arg(frame), frameTimeText(*m_picker.index(), frame)});
    }
    return {};
}

/// The colours of the marks and the current frame that lie among these frames.
std::vector<QColor> FrameStrip::markColors(FrameNumber first, FrameNumber last) const {
    const SceneDraft& draft = m_picker.editor.draft();
    const std::pair<std::optional<FrameNumber>, QColor> marks[] = {
        {draft.frame(Mark::Start), theme::colors().good},
        {draft.frame(Mark::End), theme::colors().second},
        {m_picker.view().frame(), theme::colors().text}};
    std::vector<QColor> colors;
    for (const auto& [frame, color] : marks) {
        if (frame && first <= *frame && *frame <= last) {
            colors.push_back(color);
        }
    }
    return colors;
}

bool FrameStrip::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), tipAt(help->pos()), this);
        return true;
    }
    return QWidget::event(event);
}

void FrameStrip::paintEvent(QPaintEvent*) {
    const theme::Colors& colors = theme::colors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<FrameNumber> inView;
    for (int cell = firstInView(); cell <= lastInView(); ++cell) {
        inView.push_back(m_cells.frameIn(cell));
        paintCell(painter, cell);
    }
    for (const Badge& badge : badgesInView()) {
        const std::vector<QColor> inside = badge.fold.isOpen
                                               ? std::vector<QColor>()
                                               : markColors(badge.fold.first, badge.fold.last);
        paintBadge(painter, badge.rect, badge.text, inside.empty() ? colors.raised : inside.back(),
                   inside.empty() ? colors.text : colors.window);
    }
    m_picker.pictures.wantThumbnails(PickerPictures::Viewer::Strip, std::move(inView));
}

void FrameStrip::paintCell(QPainter& painter, int cell) const {
    const FrameNumber frame = m_cells.frameIn(cell);
    const QRectF area = cellRect(cell);
    QRectF column(0, 0, pitch(), height());
    column.moveCenter({area.center().x(), column.center().y()});
    if (const std::optional<Fold> fold = m_cells.foldAround(frame); fold && fold->isOpen) {
        painter.fillRect(column.toRect(), theme::colors().selected);
    }
    paintPicture(painter, area, m_picker.pictures.thumbnail(frame), m_picker.view().quarterTurns(),
                 thumbnailRadius);

    const std::vector<QColor> marks = markColors(frame, frame);
    double distance = marks.size() > 1 ? 0.5 : 3;
    for (const QColor& color : marks) {
        painter.setPen(QPen(color, 2));
        painter.drawRoundedRect(area.adjusted(-distance, -distance, distance, distance),
                                thumbnailRadius + distance, thumbnailRadius + distance);
        distance += 2;
    }
    painter.setFont(
        theme::font(theme::TextSize::Small, marks.empty() ? QFont::Normal : QFont::DemiBold));
    painter.setPen(marks.empty() ? theme::colors().dim : marks.front());
    column.setTop(height() - numberHeight);
    // A number cut off by the edge would read as another.
    const QString number = QString::number(frame);
    if (QRectF(rect()).contains(painter.boundingRect(column, Qt::AlignCenter, number))) {
        painter.drawText(column, Qt::AlignCenter, number);
    }
}

void FrameStrip::resizeEvent(QResizeEvent*) {
    follow();
}

void FrameStrip::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (const std::optional<Badge> badge = badgeAt(event->position())) {
        toggle(badge->fold);
    } else if (const std::optional<int> cell = cellAt(event->position())) {
        const double offset = m_offset;
        m_picker.view().setFrame(m_cells.frameIn(*cell));
        scrollTo(offset); // What was clicked stays under the pointer.
    }
}

void FrameStrip::mouseMoveEvent(QMouseEvent* event) {
    setCursor(badgeAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void FrameStrip::wheelEvent(QWheelEvent* event) {
    constexpr double cellsPerNotch = 2;
    const QPoint turn = event->angleDelta();
    const int along = std::abs(turn.x()) > std::abs(turn.y()) ? turn.x() : turn.y();
    scrollTo(m_offset - along * cellsPerNotch * pitch() / int{QWheelEvent::DefaultDeltasPerStep});
}

} // namespace framelens::ui
