#include "ui/compare/sides/sides_row.h"

#include "framelens/core/text.h"
#include "ui/compare/mnemonic.h"
#include "ui/compare/sides/side_picker.h"
#include "ui/library/session_list.h"
#include "ui/state/compare_state.h"
#include "ui/state/workbench.h"
#include "ui/theme/side_colors.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace framelens::ui {
namespace {

constexpr const char* sideProperty = "side";
constexpr int roomAroundName = 6 * theme::grid;
constexpr int roomForTheRest = 17 * theme::grid; ///< The word "Baseline" and the two icons.

QIcon dotIcon(const QColor& color) {
    QPixmap dot(64, 64);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(QPointF(24, 32), 18, 18);
    painter.end();
    return {dot};
}

} // namespace

SidesRow::SidesRow(Workbench& workbench) : m_workbench(workbench), m_row(new QHBoxLayout(this)) {
    setObjectName("sides");
    m_row->setContentsMargins({});
    m_row->setSpacing(6);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void SidesRow::refresh() {
    CompareState& state = m_workbench.comparing();
    const std::size_t count = state.sides().size();
    clearLayout(m_row);
    for (std::size_t side = 0; side < count; ++side) {
        m_row->addWidget(makeSideButton(side));
        if (side == 0) {
            QToolButton* swap = iconButton("swap", tr("Swap baseline and candidate"));
            connect(swap, &QToolButton::clicked, this,
                    [&state] { state.makeBaseline(state.candidate()); });
            swap->setEnabled(state.hasEverySide());
            m_row->addWidget(swap);
        }
    }
    if (state.hasEverySide() && count < CompareState::mostSides) {
        QToolButton* add = iconButton("plus", tr("Add a side"));
        connect(add, &QToolButton::clicked, this,
                [this, count] { askForSide(*this, m_workbench, count); });
        takeDrops(*add, count);
        m_row->addWidget(add);
    }
    m_row->addStretch();
}

QString SidesRow::nameOf(std::size_t side) const {
    const CompareState& state = m_workbench.comparing();
    const std::vector<app::Comparison>& comparisons = state.comparisons();
    if (!state.isComparing() && comparisons.size() + 1 == state.sides().size()) {
        return toQt(side == 0 ? comparisons.front().baseline->name
                              : comparisons[side - 1].candidate->name);
    }
    const SideChoice& choice = state.sides()[side];
    const SessionSummary* first = m_workbench.library().find(choice.sessions.front());
    if (choice.group) {
        return groupTitle(*choice.group);
    }
    return first ? sessionTitle(first->labels) : QString();
}

QWidget* SidesRow::makeSideButton(std::size_t side) {
    const std::vector<SideChoice>& sides = m_workbench.comparing().sides();
    const std::size_t count = sides[side].sessions.size();
    QPushButton* made = button(side == 0 ? tr("Choose the baseline…") : tr("Choose a candidate…"));
    made->setObjectName(QString("side-%1").arg(side));
    made->setProperty("compact", true);
    made->setIcon(dotIcon(theme::sideColor(side)));
    made->setMinimumWidth(8 * theme::grid);
    takeDrops(*made, side);
    if (count == 0) {
        connect(made, &QPushButton::clicked, this,
                [this, side] { askForSide(*this, m_workbench, side); });
        return made;
    }
    const QString name = withoutMnemonic(fontMetrics().elidedText(
        nameOf(side), Qt::ElideMiddle,
        std::max((width() - roomForTheRest) / static_cast<int>(sides.size()) - roomAroundName,
                 6 * theme::grid)));
    if (side == 0) {
        made->setText(tr("Baseline: %1").arg(name));
    } else {
        made->setText(sides.size() == 2 ? tr("Candidate: %1").arg(name) : name);
    }
    made->setToolTip(plainTip(dotted({nameOf(side), toQt(countText(count, "session"))}) + '\n' +
                              tr("Click to change it, or drop sessions from the sidebar on it.")));
    connect(made, &QPushButton::clicked, this,
            [this, made, side] { showMenu(side, made->mapToGlobal(made->rect().bottomLeft())); });
    return made;
}

void SidesRow::showMenu(std::size_t side, const QPoint& position) {
    CompareState& state = m_workbench.comparing();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Choose other sessions…"), this,
                    [this, side] { askForSide(*this, m_workbench, side); });
    if (side > 0) {
        menu->addAction(tr("Make it the baseline"), this,
                        [&state, side] { state.makeBaseline(side); });
    }
    if (side > 0 && state.sides().size() > 2) {
        menu->addAction(tr("Take it out of the comparison"), this,
                        [&state, side] { state.removeSide(side); });
    }
    menu->popup(position);
}

void SidesRow::takeDrops(QWidget& target, std::size_t side) {
    target.setProperty(sideProperty, static_cast<uint>(side));
    target.setAcceptDrops(true);
    target.installEventFilter(this);
}

void SidesRow::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        refresh();
    }
}

void SidesRow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        // Not while the style is still going through the buttons.
        QMetaObject::invokeMethod(this, &SidesRow::refresh, Qt::QueuedConnection);
    }
    QWidget::changeEvent(event);
}

bool SidesRow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return QWidget::eventFilter(watched, event);
    }
    auto* drop = static_cast<QDropEvent*>(event);
    std::vector<SessionId> ids = draggedSessions(*drop->mimeData());
    if (ids.empty()) {
        return false;
    }
    drop->acceptProposedAction();
    if (event->type() == QEvent::Drop) {
        m_workbench.comparing().setSide(watched->property(sideProperty).toUInt(), std::move(ids));
    }
    return true;
}

} // namespace framelens::ui
