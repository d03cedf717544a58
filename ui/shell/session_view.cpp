#include "ui/shell/session_view.h"

#include "ui/library/session_rows.h"
#include "ui/state/compare_state.h"
#include "ui/state/pane.h"
#include "ui/state/workbench.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/page_stack.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>

#include <algorithm>

namespace framelens::ui {
namespace {

/// With the session's own name where other runs have the same title.
QString runTitle(Workbench& workbench) {
    const Labels& own = workbench.session().annotations().labels;
    const SessionId id = workbench.session().session().id;
    const auto isOtherRun = [&](const SessionSummary& other) {
        return other.id != id && other.labels.app == own.app &&
               other.labels.version == own.version && other.labels.scenario == own.scenario;
    };
    const bool isOneOfMany = !own.scenario.empty() && own.name != own.scenario &&
                             std::ranges::any_of(workbench.library().sessions(), isOtherRun);
    return dotted({sessionTitle(own), isOneOfMany ? toQt(own.name) : QString()});
}

} // namespace

SessionView::SessionView(Workbench& workbench)
    : m_workbench(workbench),
      m_panes(makePanes(workbench)),
      m_title(new Label({}, theme::TextSize::Large, Tone::Normal, QFont::DemiBold)),
      m_subtitle(caption()),
      m_back(button(tr("← Comparison"))),
      m_tabs(new QButtonGroup(this)),
      m_stack(new PageStack) {
    for (const PaneEntry& entry : m_panes) {
        m_stack->addWidget(entry.pane);
        connect(entry.pane, &Pane::subtitleChanged, this, &SessionView::showTitle);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeHeader());
    column->addWidget(m_stack, 1);

    SessionState& state = workbench.session();
    connect(&state, &SessionState::sessionChanged, this, &SessionView::showPane);
    connect(&state.view(), &Viewport::paneChanged, this, &SessionView::showPane);
    connect(&workbench.comparing(), &CompareState::shownChanged, this, &SessionView::showPane);
    connect(&workbench.library(), &LibraryState::sessionsChanged, this, &SessionView::showTitle);
    for (const auto signal : {&SessionState::annotationsChanged, &SessionState::reviewChanged,
                              &SessionState::videoChanged}) {
        connect(&state, signal, this, &SessionView::showTitle);
    }
}

Pane* SessionView::currentPane() const {
    return m_workbench.session().isOpen() ? m_panes.at(m_stack->currentIndex()).pane : nullptr;
}

void SessionView::choosePane(const std::string& id) {
    if (id != pane_id::compare) {
        m_workbench.view().setPane(id);
    }
    m_workbench.comparing().setShown(id == pane_id::compare);
}

QWidget* SessionView::makeHeader() {
    m_title->setObjectName("sessionTitle");
    m_subtitle->setObjectName("sessionSubtitle");
    auto* names = new QVBoxLayout;
    names->setContentsMargins(0, theme::grid, 2 * theme::grid, theme::grid);
    names->addWidget(m_title);
    names->addWidget(m_subtitle);

    auto* header = new QFrame;
    header->setObjectName("header");
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(24, 0, theme::grid, 0);
    row->setSpacing(0);
    row->addLayout(names, 1);
    m_back->setObjectName("backToComparison");
    m_back->setToolTip(tr("Back to the comparison (Alt+Left)"));
    row->addWidget(m_back);
    row->addSpacing(theme::grid);
    connect(m_back, &QPushButton::clicked, this, [this] { choosePane(pane_id::compare); });
    for (const PaneEntry& entry : m_panes) {
        QPushButton* tab = button(entry.title);
        tab->setObjectName("tab-" + toQt(entry.id));
        tab->setProperty("tab", true);
        tab->setFont(theme::font(theme::TextSize::Body, QFont::Medium));
        tab->setCheckable(true);
        tab->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
        m_tabs->addButton(tab, static_cast<int>(m_tabs->buttons().size()));
        row->addWidget(tab);
        connect(tab, &QPushButton::clicked, this, [this, id = entry.id] { choosePane(id); });
    }
    return header;
}

void SessionView::showPane() {
    const SessionState& state = m_workbench.session();
    std::string id = state.view().pane();
    if (m_workbench.comparing().isShown()) {
        id = pane_id::compare;
    } else if (id.empty() || id == pane_id::compare) {
        const Session& session = state.session();
        id = session.capture ? pane_id::fps
             : session.video ? pane_id::responseTime
                             : pane_id::summary;
    }
    const auto found = std::ranges::find(m_panes, id, &PaneEntry::id);
    const int index = found == m_panes.end() ? 0 : static_cast<int>(found - m_panes.begin());
    if (index != m_stack->currentIndex()) {
        m_workbench.status().setHint({});
        // The stack would pass the focus to the new pane's first field, which takes all the keys.
        const bool hadFocus = m_stack->isAncestorOf(window()->focusWidget());
        m_stack->setCurrentIndex(index);
        if (hadFocus) {
            m_stack->currentWidget()->setFocus();
        }
    }
    m_tabs->button(index)->setChecked(true);
    m_back->setVisible(m_workbench.comparing().awaitsReturn());
    showTitle();
}

void SessionView::showTitle() {
    const Pane* pane = currentPane();
    const QString title = pane ? pane->title() : QString();
    m_title->setText(title.isEmpty() ? runTitle(m_workbench) : title);
    m_subtitle->setText(pane ? pane->subtitle() : QString());
    window()->setWindowTitle(pane ? m_title->text() : QString());
}

} // namespace framelens::ui
