#include "ui/library/sidebar.h"

#include "framelens/core/text.h"
#include "ui/library/label_editor.h"
#include "ui/library/session_list.h"
#include "ui/state/compare_state.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/question.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>

namespace framelens::ui {
namespace {

constexpr const char* groupingKey = "sidebar/grouping";

Grouping rememberedGrouping() {
    const int stored = QSettings().value(groupingKey).toInt();
    return static_cast<Grouping>(std::clamp(stored, 0, static_cast<int>(Grouping::Tag)));
}

} // namespace

Sidebar::Sidebar(Workbench& workbench)
    : m_workbench(workbench),
      m_grouping(rememberedGrouping()),
      m_search(new QLineEdit),
      m_groupingMenu(makeGroupingMenu()),
      m_list(new SessionList),
      m_nothing(caption()),
      m_labelEditor(new LabelEditor(workbench, this)) {
    setObjectName("sidebar");
    setMinimumWidth(24 * theme::grid);

    m_search->setObjectName("sessionSearch");
    m_search->setPlaceholderText(tr("Search sessions"));
    m_search->setAccessibleName(tr("Search sessions"));
    m_search->setClearButtonEnabled(true);
    m_search->findChild<QToolButton*>()->setIcon(theme::icon("close"));
    QToolButton* grouping = iconButton("group", tr("Group sessions by"));
    grouping->setMenu(m_groupingMenu);
    grouping->setPopupMode(QToolButton::InstantPopup);
    m_nothing->setAlignment(Qt::AlignCenter);
    m_nothing->setContentsMargins(0, 2 * theme::grid, 0, 0);
    m_list->setDragEnabled(true);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    QPushButton* import = button(tr("Import…"));

    auto* top = new QHBoxLayout;
    top->setContentsMargins(12, 12, theme::grid, 0);
    top->setSpacing(theme::grid / 2);
    top->addWidget(m_search);
    top->addWidget(grouping);
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(12, theme::grid, 12, 12);
    bottom->addWidget(import);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 1, 0);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_nothing);
    column->addWidget(m_list, 1);
    column->addLayout(bottom);

    SessionState& session = workbench.session();
    connect(import, &QPushButton::clicked, this, &Sidebar::importRequested);
    connect(m_search, &QLineEdit::textChanged, this, &Sidebar::showRows);
    connect(m_search, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_list, &SessionList::chosen, this, &Sidebar::onChosen);
    connect(m_list, &SessionList::selected, this, &Sidebar::onSelected);
    connect(m_list, &SessionList::removalRequested, this, &Sidebar::confirmRemoval);
    connect(m_list, &QWidget::customContextMenuRequested, this, &Sidebar::showContextMenu);
    connect(&workbench.library(), &LibraryState::sessionsChanged, this, &Sidebar::showRows);
    connect(&session, &SessionState::sessionChanged, this, &Sidebar::showOpenSession);
    connect(&workbench.comparing(), &CompareState::sidesChanged, this, &Sidebar::showSides);
    connect(&workbench.comparing(), &CompareState::shownChanged, this, &Sidebar::showSides);
    showRows();
}

void Sidebar::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void Sidebar::step(bool down) {
    m_list->step(down);
}

void Sidebar::addUnderList(QWidget* widget) {
    auto* column = static_cast<QBoxLayout*>(layout());
    column->insertWidget(column->indexOf(m_list) + 1, widget, 0, Qt::AlignHCenter);
    widget->show();
}

void Sidebar::toggleRuns() {
    m_list->toggleRuns();
}

void Sidebar::editLabels() {
    m_labelEditor->ask(targets());
}

std::vector<SessionId> Sidebar::targets() const {
    const std::vector<SessionId> ids = m_list->selectedSessions();
    return ids.empty() ? std::vector{m_workbench.session().wantedId()} : ids;
}

void Sidebar::confirmRemoval() {
    const std::vector<SessionId> ids = targets();
    const SessionSummary* first = m_workbench.library().find(ids.front());
    if (!first) {
        return;
    }
    const Labels& labels = first->labels;
    const QString title =
        dotted({sessionTitle(labels), labels.scenario.empty() ? "" : toQt(labels.name)});
    const QString what =
        ids.size() == 1 ? "“" + title + "”" : toQt(countText(ids.size(), "session"));
    const Question question{tr("Remove from the library"),
                            tr("Remove %1 from the library?").arg(what),
                            tr("Markers and scenes go too, and this cannot be undone. "
                               "The files that you imported stay where they are."),
                            tr("Remove")};
    confirm(*this, question, [this, ids] {
        if (std::ranges::count(ids, m_workbench.session().wantedId()) > 0) {
            m_workbench.session().close();
        }
        m_workbench.library().remove(ids);
    });
}

void Sidebar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        m_search->clear();
    }
    QFrame::keyPressEvent(event);
}

QMenu* Sidebar::makeGroupingMenu() {
    auto* menu = new QMenu(tr("Group sessions by"), this);
    auto* choices = new QActionGroup(menu);
    const std::pair<Grouping, QString> groupings[] = {{Grouping::App, tr("App")},
                                                      {Grouping::Version, tr("Version")},
                                                      {Grouping::Device, tr("Device")},
                                                      {Grouping::Scenario, tr("Scenario")},
                                                      {Grouping::Tag, tr("Tag")}};
    for (const auto& entry : groupings) {
        QAction* action = choices->addAction(menu->addAction(entry.second));
        action->setCheckable(true);
        action->setChecked(entry.first == m_grouping);
        connect(action, &QAction::triggered, this, [this, grouping = entry.first] {
            m_grouping = grouping;
            QSettings().setValue(groupingKey, static_cast<int>(grouping));
            showRows();
        });
    }
    return menu;
}

void Sidebar::showRows() {
    const LibraryState& library = m_workbench.library();
    m_list->setRows(sessionRows(library.sessions(), m_grouping, m_search->text()));
    m_list->highlight(m_workbench.session().wantedId());
    m_nothing->setText(library.sessions().empty() ? tr("No sessions yet") : tr("Nothing matches"));
    m_nothing->setVisible(library.isLoaded() && m_list->rows().empty());
}

void Sidebar::showOpenSession() {
    const SessionId id = m_workbench.session().wantedId();
    // Whoever goes from run to run in a pane should see which one is open.
    if (m_known != SessionId{} && id != m_known) {
        m_list->reveal(id);
    }
    m_known = id;
    m_list->highlight(id);
}

void Sidebar::showSides() {
    const CompareState& comparing = m_workbench.comparing();
    m_list->setSides(comparing.isShown() ? comparing.sides() : std::vector<SideChoice>());
}

void Sidebar::onChosen(SessionId id) {
    m_known = id;
    m_workbench.session().open(id);
}

void Sidebar::onSelected() {
    CompareState& comparing = m_workbench.comparing();
    const std::size_t rows = m_list->selectedRowCount();
    const auto holdsOpenSession = [this](const SideChoice& side) {
        return std::ranges::count(side.sessions, m_workbench.session().wantedId()) > 0;
    };
    if (rows > 1) {
        std::vector<SideChoice> sides =
            sidesAmong(m_workbench.library().sessions(), m_list->selectedSessions());
        // Many rows are selected to be edited or removed, too.
        if (comparing.isShown() || sides.size() <= CompareState::mostSides) {
            comparing.setSides(std::move(sides));
        }
    } else if (comparing.isShown() || std::ranges::none_of(comparing.sides(), holdsOpenSession)) {
        comparing.followOpenSession();
    }
}

void Sidebar::showContextMenu(const QPoint& position) {
    const std::size_t count = m_list->selectedSessions().size();
    if (count == 0) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Compare"), this, [this] {
        m_workbench.comparing().setShown(true);
        onSelected();
    });
    if (count == 1) {
        menu->addAction(tr("Edit details"), this, &Sidebar::detailsRequested);
    } else {
        menu->addAction(tr("Edit labels…"), this, &Sidebar::editLabels);
    }
    menu->addAction(tr("Remove %1…").arg(toQt(countText(count, "session"))), this,
                    &Sidebar::confirmRemoval);
    menu->popup(m_list->viewport()->mapToGlobal(position));
}

} // namespace framelens::ui
