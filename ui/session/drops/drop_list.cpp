#include "ui/session/drops/drop_list.h"

#include "framelens/report/drop_text.h"
#include "ui/session/drops/drop_editor.h"
#include "ui/session/drops/drop_style.h"
#include "ui/session/drops/nearest_picture.h"
#include "ui/state/workbench.h"
#include "ui/theme/theme.h"
#include "ui/widgets/picture_painting.h"
#include "ui/widgets/qt_text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <utility>

namespace framelens::ui {
namespace {

constexpr int rowGap = 6;
constexpr int padding = 6;
constexpr int lineHeight = 18;
constexpr QSize tileSize(60, 36);

std::optional<NearestPicture> pictureOf(const SessionState& state,
                                        const metrics::Episode& episode) {
    return nearestPicture(state.session(), episode.worstAt, episode.range);
}

class DropModel : public QAbstractListModel {
public:
    DropModel(const SessionState& state, DropEditor& editor, QObject* parent)
        : QAbstractListModel(parent), m_state(state), m_editor(editor) {
        connect(&editor, &DropEditor::found, this, [this] {
            beginResetModel();
            endResetModel();
        });
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : m_editor.count();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
            return {};
        }
        const app::Drop drop = m_editor.drop(index.row());
        if (role == Qt::ToolTipRole) {
            const std::optional<NearestPicture> nearest = pictureOf(m_state, drop.episode);
            return dropTip(drop, nearest ? nearest->description() : QString());
        }
        return dotted(
            {dropTitle(drop), dropFigures(drop), toQt(report::verdictText(drop.verdict))});
    }

private:
    const SessionState& m_state;
    DropEditor& m_editor;
};

/// Along the foot of the tile.
void paintVerdict(QPainter& painter, const QRect& tile, DropVerdict verdict) {
    const QRect band = tile.adjusted(0, tile.height() - 15, 0, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(dropColor(verdict));
    painter.drawRoundedRect(band, 3, 3);
    painter.setFont(theme::font(theme::TextSize::Small, QFont::DemiBold));
    painter.setPen(theme::colors().window);
    painter.drawText(band, Qt::AlignCenter, toQt(report::verdictText(verdict)));
}

void paintLine(QPainter& painter, const QRect& area, const QString& text) {
    painter.drawText(area, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
}

} // namespace

class DropList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(DropList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {0, rowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const theme::Colors& colors = theme::colors();
        const app::Drop drop = m_list.m_editor.drop(index.row());
        const QRect card = option.rect.adjusted(0, 0, 0, -rowGap);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colors.accent)
                                                                      : QPen(Qt::NoPen));
        painter->setBrush(m_list.m_editor.current() == index.row()         ? colors.selected
                          : option.state.testFlag(QStyle::State_MouseOver) ? colors.raised
                                                                           : colors.surface);
        painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius,
                                 theme::cornerRadius);

        const QRect tile(card.topLeft() + QPoint(padding, padding), tileSize);
        paintTile(*painter, tile, drop);
        QRect line(tile.right() + 1 + theme::grid, tile.top(), 0, lineHeight);
        line.setRight(card.right() - 2);
        painter->setFont(theme::font(theme::TextSize::Small));
        painter->setPen(colors.dim);
        paintLine(*painter, line.translated(0, lineHeight), dropFigures(drop));
        if (!drop.note.empty()) {
            const QRect mark(line.right() - lineHeight, line.top() + 2, 14, 14);
            theme::icon("edit").paint(painter, mark);
            line.setRight(mark.left() - 2);
        }
        painter->setFont(theme::font(theme::TextSize::Body, QFont::Medium));
        painter->setPen(colors.text);
        paintLine(*painter, line, dropTitle(drop));
        painter->restore();
    }

private:
    /// The picture, or the rank if the session has none. One of another time would mislead.
    void paintTile(QPainter& painter, QRect tile, const app::Drop& drop) const {
        const std::optional<NearestPicture> nearest = pictureOf(m_list.m_state, drop.episode);
        const bool isShown = nearest && !nearest->isFar;
        const QImage picture =
            isShown ? m_list.m_loader.picture(nearest->picture.number) : QImage();
        const int turns = m_list.m_state.view().quarterTurns();
        paintPicture(painter, picture.isNull() ? tile : fitted(turned(picture.size(), turns), tile),
                     picture, turns, 3);
        if (drop.verdict != DropVerdict::None) {
            paintVerdict(painter, tile, drop.verdict);
            tile.setHeight(tile.height() - 15);
        }
        if (!isShown) {
            painter.setFont(nearest ? theme::font(theme::TextSize::Small)
                                    : theme::font(theme::TextSize::Body, QFont::Medium));
            painter.setPen(theme::colors().dim);
            painter.drawText(tile, Qt::AlignCenter,
                             nearest ? tr("No picture") : QString::number(drop.rank));
        }
    }

    DropList& m_list;
};

DropList::DropList(Workbench& workbench, DropEditor& editor)
    : m_state(workbench.session()),
      m_editor(editor),
      m_loader(workbench, PictureLoader::Quality::Thumbnail) {
    setObjectName("dropList");
    setAccessibleName(tr("Worst drops, most time lost first"));
    setModel(new DropModel(m_state, editor, this));
    setItemDelegate(new Delegate(*this));
    setUniformItemSizes(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);

    const auto repaintRows = qOverload<>(&QWidget::update);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { m_editor.open(index.row()); });
    connect(&editor, &DropEditor::found, this, [this] { m_followed.reset(); });
    connect(&editor, &DropEditor::changed, this, [this] {
        if (std::exchange(m_followed, m_editor.current()) != m_editor.current()) {
            showCurrent();
        }
        viewport()->update();
    });
    connect(&m_loader, &PictureLoader::loaded, viewport(), repaintRows);
    connect(&m_state.view(), &Viewport::rotated, viewport(), repaintRows);
}

void DropList::wantPictures() {
    const std::optional<PictureLoader::Source> source = pictureSource(m_state.session());
    if (!source) {
        return;
    }
    m_loader.setSource(*source);
    const int first = std::max(0, indexAt({0, 0}).row());
    const int last = std::min(m_editor.count(), first + height() / rowHeight + 2);
    std::vector<int> numbers;
    for (int row = first; row < last; ++row) {
        const auto nearest = pictureOf(m_state, m_editor.episodes().ranked.at(row));
        if (nearest && !nearest->isFar) {
            numbers.push_back(nearest->picture.number);
        }
    }
    m_loader.want(std::move(numbers));
}

void DropList::showCurrent() {
    if (const std::optional<int> row = m_editor.current()) {
        setCurrentIndex(model()->index(*row, 0));
        scrollTo(currentIndex());
    }
}

void DropList::keyPressEvent(QKeyEvent* event) {
    const bool steps = event->key() == Qt::Key_Up || event->key() == Qt::Key_Down;
    if (steps && m_editor.count() > 0) {
        m_editor.step(event->key() == Qt::Key_Up ? -1 : 1);
    }
    event->setAccepted(steps);
}

void DropList::paintEvent(QPaintEvent* event) {
    wantPictures();
    QListView::paintEvent(event);
}

void DropList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    showCurrent();
}

void DropList::hideEvent(QHideEvent*) {
    m_loader.release();
}

} // namespace framelens::ui
