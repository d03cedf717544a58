#include "ui/picker/ranking/ranking_dialog.h"

#include "ui/picker/load/load_text.h"
#include "ui/picker/ranking/ranking_table.h"
#include "ui/state/compare_state.h"
#include "ui/state/pane.h"
#include "ui/state/workbench.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/question.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace framelens::ui {
namespace {

using theme::grid;

/// The entries of the list of populations; the pinned ones follow.
enum Entry { WholeLibrary, Query, FirstPinned };

QLineEdit* field(const QString& objectName, const QString& name, const QString& hint) {
    auto* made = new QLineEdit;
    made->setObjectName(objectName);
    made->setAccessibleName(name);
    made->setPlaceholderText(hint);
    return made;
}

QString noteOn(const app::Ranking& ranking) {
    if (ranking.standings.empty()) {
        return QObject::tr("There is nothing to rank yet. Time a scene in a recording, or import a "
                           "filmstrip or a Chrome trace.");
    }
    if (ranking.parts.empty()) {
        return toQt(ranking.standings.front().score.whyNone);
    }
    QStringList sentences{QObject::tr("Each figure is the median of its runs. Points are 100 minus "
                                      "the percentile, so more is faster.")};
    if (ranking.parts.size() < ranking.standings.front().score.parts.size()) {
        QStringList names;
        for (const std::string& key : ranking.parts) {
            names << toQt(loadQuantity(key).label);
        }
        sentences << QObject::tr("The ranks are by a partial score, of these parts alone: %1.")
                         .arg(names.join(", "));
    }
    return sentences.join(' ');
}

} // namespace

RankingDialog::RankingDialog(Workbench& workbench, QWidget* parent)
    : QDialog(parent),
      m_workbench(workbench),
      m_populations(new QComboBox),
      m_query(field("populationQuery", tr("Query"), tr("app=Shop,version=5.1, then Enter"))),
      m_pinName(field("pinName", tr("Name to pin the population under"), tr("Name to pin as"))),
      m_pin(button(tr("Pin"))),
      m_unpin(button(tr("Unpin"))),
      m_problem(new Label({}, theme::TextSize::Small, Tone::Warning)),
      m_summary(heading()),
      m_progress(new QProgressBar),
      m_table(new RankingTable),
      m_note(caption()) {
    setObjectName("rankingDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Ranking by Performance Score"));
    resize(QSize(144 * grid, 64 * grid).boundedTo(parent->window()->size() * 0.92));
    m_summary->setObjectName("rankingSummary");
    m_problem->setObjectName("rankingProblem");
    m_problem->setWordWrap(true);
    m_note->setObjectName("rankingNote");
    m_note->setWordWrap(true);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setFixedWidth(15 * grid);

    auto* title = new QHBoxLayout;
    title->setContentsMargins(6, 0, 6, 0);
    title->addWidget(m_summary, 1);
    title->addWidget(m_progress);
    auto* card = new Card;
    card->body()->addLayout(title);
    card->body()->addWidget(m_table, 1);
    QPushButton* close = button(tr("Close"));
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_note, 1);
    footer->addWidget(close, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(3 * grid, 2 * grid, 3 * grid, 2 * grid);
    column->setSpacing(12);
    column->addLayout(makeChoiceRow());
    column->addWidget(m_problem);
    column->addWidget(card, 1);
    column->addLayout(footer);
    for (QPushButton* each : {m_pin, m_unpin, close}) {
        each->setAutoDefault(false); // Enter belongs to the fields and the table.
    }

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_table, &QTableWidget::cellDoubleClicked, this, &RankingDialog::openRow);
    for (const JobQueue* queue : {&m_changing, &m_reading}) {
        connect(queue, &JobQueue::changed, m_progress, [this, queue] {
            m_progress->setValue(static_cast<int>(100 * queue->progress()));
            m_progress->setVisible(m_changing.isBusy() || m_reading.isBusy());
        });
    }
    m_table->setFocus();
    showChoices({.chosen = std::string(app::wholeLibrary)});
    apply({});
}

QLayout* RankingDialog::makeChoiceRow() {
    m_populations->setObjectName("populations");
    m_populations->setAccessibleName(tr("Population"));
    m_populations->setToolTip(plainTip(tr("The runs that every score in this library is among.")));
    m_populations->setFixedWidth(40 * grid);
    m_pinName->setFixedWidth(22 * grid);
    m_pin->setObjectName("pinPopulation");
    m_pin->setToolTip(plainTip(tr("Keeps this population's values as they are now, so that scores "
                                  "do not move when runs are added.")));
    m_unpin->setObjectName("unpinPopulation");
    m_unpin->setToolTip(plainTip(tr("Forgets the pinned values. That cannot be undone.")));

    connect(m_populations, &QComboBox::activated, this, [this](int entry) {
        showControls();
        if (entry == Query) {
            m_query->setFocus();
        } else {
            choose(m_populations->itemData(entry).toString());
        }
    });
    connect(m_query, &QLineEdit::returnPressed, this, [this] { choose(m_query->text()); });
    connect(m_query, &QLineEdit::textChanged, this, &RankingDialog::showControls);
    connect(m_pinName, &QLineEdit::textChanged, this, &RankingDialog::showControls);
    connect(m_pinName, &QLineEdit::returnPressed, m_pin, &QPushButton::click);
    connect(m_pin, &QPushButton::clicked, this, &RankingDialog::pin);
    connect(m_unpin, &QPushButton::clicked, this, [this] {
        const QString name = m_populations->currentData().toString();
        const Question question{tr("Unpin the population"), tr("Unpin “%1”?").arg(name),
                                tr("Its values are forgotten, and this cannot be undone. Scores "
                                   "are then among every run in the library."),
                                tr("Unpin")};
        confirm(*this, question, [this, pinned = name.toStdString()] {
            apply([pinned](store::Library& library, const Task&) {
                app::unpinPopulation(library, pinned);
            });
        });
    });

    auto* row = new QHBoxLayout;
    row->setSpacing(grid);
    row->addWidget(new Label(tr("Population"), theme::TextSize::Body, Tone::Dim));
    row->addWidget(m_populations);
    row->addWidget(m_query, 4);
    row->addStretch(1);
    row->addWidget(m_pinName);
    row->addWidget(m_pin);
    row->addWidget(m_unpin);
    return row;
}

void RankingDialog::choose(const QString& name) {
    if (!name.trimmed().isEmpty()) {
        apply([wanted = name.trimmed().toStdString()](store::Library& library, const Task&) {
            app::choosePopulation(library, wanted);
        });
    }
}

void RankingDialog::pin() {
    const std::string source = m_populations->currentIndex() == Query
                                   ? m_query->text().trimmed().toStdString()
                                   : std::string(app::wholeLibrary);
    apply([source, name = m_pinName->text().simplified().toStdString()](store::Library& library,
                                                                        const Task& task) {
        app::choosePopulation(library, app::pinPopulation(library, name, source, task).name);
    });
}

void RankingDialog::apply(Change change) {
    showProblem({});
    const bool changes = change != nullptr;
    m_changing.submit(
        [library = m_workbench.store(), change = std::move(change)](const Task& task) {
            if (change) {
                change(*library, task);
            }
            return Choices{app::chosenPopulation(*library), app::pinnedPopulations(*library)};
        },
        [this, changes](const Choices& choices) {
            showChoices(choices);
            m_summary->setText(tr("Measuring the runs…"));
            m_table->setRowCount(0);
            m_note->clear();
            m_reading.submit(
                [library = m_workbench.store(), name = choices.chosen](const Task& task) {
                    return app::rankingOf(*library, name, {}, task);
                },
                [this](app::Ranking ranking) { showRanking(std::move(ranking)); },
                [this](const QString& message) {
                    m_summary->setText(tr("No ranking"));
                    showProblem(message);
                });
            if (changes) {
                Q_EMIT populationChanged();
            }
        },
        [this](const QString& message) { showProblem(message); });
}

void RankingDialog::showChoices(const Choices& choices) {
    m_populations->clear();
    m_populations->addItem(tr("Every run in the library"), toQt(app::wholeLibrary));
    m_populations->addItem(tr("The runs that match a query"));
    for (const app::Population& pinned : choices.pinned) {
        m_populations->addItem(toQt(app::populationText(pinned)), toQt(pinned.name));
    }
    const int entry = m_populations->findData(toQt(choices.chosen));
    m_populations->setCurrentIndex(entry < 0 ? Query : entry);
    if (entry < 0) {
        m_query->setText(toQt(choices.chosen));
    }
    m_pinName->clear();
    showControls();
}

void RankingDialog::showControls() {
    const int entry = m_populations->currentIndex();
    m_query->setVisible(entry == Query);
    m_pinName->setVisible(entry < FirstPinned);
    m_pin->setVisible(entry < FirstPinned);
    m_pin->setEnabled(!m_pinName->text().trimmed().isEmpty() &&
                      (entry != Query || !m_query->text().trimmed().isEmpty()));
    m_unpin->setVisible(entry >= FirstPinned);
}

void RankingDialog::showRanking(app::Ranking ranking) {
    m_ranking = std::move(ranking);
    m_summary->setText(tr("Scores among %1").arg(toQt(app::populationText(m_ranking.population))));
    m_table->setRanking(m_ranking);
    m_note->setText(noteOn(m_ranking));
    const std::vector<Problem>& warnings =
        m_ranking.warnings.empty() ? m_ranking.population.warnings : m_ranking.warnings;
    if (!warnings.empty()) {
        showProblem(
            dotted({toQt(warnings.front().text()),
                    warnings.size() > 1 ? tr("and %1 more").arg(warnings.size() - 1) : QString()}));
    }
}

void RankingDialog::showProblem(const QString& message) {
    m_problem->setText(message);
    m_problem->setVisible(!message.isEmpty());
}

void RankingDialog::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && focusWidget() == m_table && m_table->currentRow() >= 0) {
        openRow(m_table->currentRow());
    } else {
        QDialog::keyPressEvent(event);
    }
}

void RankingDialog::openRow(int row) {
    const SessionId id = m_ranking.standings.at(row).sessions.at(0);
    SessionState& session = m_workbench.session();
    const auto showPane = [&workbench = m_workbench] {
        workbench.view().setPane(pane_id::responseTime);
        workbench.comparing().setShown(false);
    };
    if (session.session().id == id) {
        showPane();
    } else {
        connect(&session, &SessionState::sessionChanged, &session, showPane,
                Qt::SingleShotConnection);
    }
    session.open(id);
    accept();
}

} // namespace framelens::ui
