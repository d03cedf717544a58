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
constexpr int roomForIcons = 9 * theme::grid;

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

SidesRow::SidesRow(Workbench& workbench) : m_workbench(workbench) {
    setObjectName("sides");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_swap = iconButton("swap", tr("Swap baseline and candidate"));
    m_add = iconButton("plus", tr("Add a side"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    for (std::size_t side = 0; side < CompareState::mostSides; ++side) {
        row->addWidget(m_buttons.emplace_back(makeSideButton(side)));
        if (side == 0) {
            row->addWidget(m_swap);
        }
    }
    row->addWidget(m_add);
    row->addStretch();

    CompareState& state = workbench.comparing();
    connect(m_swap, &QToolButton::clicked, this,
            [&state] { state.makeBaseline(state.candidate()); });
    connect(m_add, &QToolButton::clicked, this,
            [this, &state] { askForSide(*this, m_workbench, state.sides().size()); });
    takeDrops(*m_add, CompareState::mostSides);
}

void SidesRow::refresh() {
    const CompareState& state = m_workbench.comparing();
    const std::size_t count = state.sides().size();
    int room = width() - roomForIcons;
    for (std::size_t side = 0; side < count; ++side) {
        room -= roomAroundName + fontMetrics().horizontalAdvance(roleOf(side));
    }
    for (std::size_t side = 0; side < m_buttons.size(); ++side) {
        m_buttons[side]->setVisible(side < count);
        if (side < count) {
            showSide(side, std::max(room / static_cast<int>(count), 5 * theme::grid));
        }
    }
    m_swap->setEnabled(state.hasEverySide());
    m_add->setVisible(state.hasEverySide() && count < CompareState::mostSides);
}

/// What stands before the name. Several candidates need the room.
QString SidesRow::roleOf(std::size_t side) const {
    const CompareState& state = m_workbench.comparing();
    if (side == 0) {
        return state.isBaselinePinned() ? tr("Pinned baseline: ") : tr("Baseline: ");
    }
    return state.sides().size() == 2 ? tr("Candidate: ") : QString();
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

QPushButton* SidesRow::makeSideButton(std::size_t side) {
    QPushButton* made = button({});
    made->setObjectName(QString("side-%1").arg(side));
    made->setProperty("compact", true);
    made->setMinimumWidth(8 * theme::grid);
    takeDrops(*made, side);
    connect(made, &QPushButton::clicked, this, [this, side] {
        if (m_workbench.comparing().sides().at(side).sessions.empty()) {
            askForSide(*this, m_workbench, side);
        } else {
            showMenu(side);
        }
    });
    return made;
}

void SidesRow::showSide(std::size_t side, int room) {
    QPushButton& shown = *m_buttons[side];
    const std::size_t count = m_workbench.comparing().sides()[side].sessions.size();
    shown.setIcon(dotIcon(theme::sideColor(side)));
    if (count == 0) {
        shown.setText(side == 0 ? tr("Choose the baseline…") : tr("Choose a candidate…"));
        shown.setAccessibleName({});
        shown.setToolTip({});
        return;
    }
    const QString name = nameOf(side);
    shown.setText(roleOf(side) +
                  withoutMnemonic(fontMetrics().elidedText(name, Qt::ElideMiddle, room)));
    shown.setAccessibleName((side == 0 ? roleOf(side) : tr("Candidate: ")) + name);
    shown.setToolTip(plainTip(dotted({name, toQt(countText(count, "session"))}) + '\n' +
                              tr("Click to change it, or drop sessions from the sidebar on it.")));
}

void SidesRow::showMenu(std::size_t side) {
    CompareState& state = m_workbench.comparing();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Choose other sessions…"), this,
                    [this, side] { askForSide(*this, m_workbench, side); });
    if (side == 0 && state.canPinBaseline()) {
        menu->addAction(state.isBaselinePinned() ? tr("Unpin it")
                                                 : tr("Pin it as the baseline of this app"),
                        &state, &CompareState::togglePin);
    }
    if (side > 0) {
        menu->addAction(tr("Make it the baseline"), this,
                        [&state, side] { state.makeBaseline(side); });
    }
    if (side > 0 && state.sides().size() > 2) {
        menu->addAction(tr("Take it out of the comparison"), this,
                        [&state, side] { state.removeSide(side); });
    }
    menu->popup(m_buttons[side]->mapToGlobal(m_buttons[side]->rect().bottomLeft()));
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
