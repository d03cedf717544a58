#include "framelens/app/mappings.h"
#include "framelens/core/text.h"
#include "ui/library/mapping/mapping_dialogs.h"
#include "ui/library/mapping/mapping_form.h"
#include "ui/state/table_offers.h"
#include "ui/state/workbench.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace framelens::ui {
namespace {

using importers::UnknownTable;

QTableWidget* previewOf(const UnknownTable& table) {
    auto* preview = new QTableWidget(static_cast<int>(table.rows.size()),
                                     static_cast<int>(table.header.size()));
    preview->setAccessibleName(QObject::tr("The table’s first rows"));
    preview->setFrameShape(QFrame::NoFrame);
    preview->setShowGrid(false);
    preview->setEditTriggers(QAbstractItemView::NoEditTriggers);
    preview->setSelectionMode(QAbstractItemView::NoSelection);
    preview->setTabKeyNavigation(false);
    preview->verticalHeader()->hide();
    preview->verticalHeader()->setDefaultSectionSize(3 * theme::grid);
    preview->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    preview->horizontalHeader()->setMinimumSectionSize(14 * theme::grid);
    preview->horizontalHeader()->setStretchLastSection(true);
    for (int column = 0; column < preview->columnCount(); ++column) {
        preview->setHorizontalHeaderItem(column, new QTableWidgetItem(toQt(table.header[column])));
        for (int row = 0; row < preview->rowCount(); ++row) {
            preview->setItem(row, column, new QTableWidgetItem(toQt(table.rows[row][column])));
        }
    }
    preview->resizeColumnsToContents();
    return preview;
}

QString numberOf(const SummaryMetrics& metrics, std::string_view key, int decimals) {
    const auto found = metrics.find(key);
    return found == metrics.end() ? QString() : toQt(numberText(found->second, decimals));
}

class MappingDialog : public QDialog {
public:
    MappingDialog(QWidget& parent, Workbench& workbench, const UnknownTable& table)
        : QDialog(&parent),
          m_workbench(workbench),
          m_table(std::make_shared<const UnknownTable>(table)),
          m_form(new MappingForm(table)) {
        setObjectName("mappingDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Map the columns"));
        Label* help = caption(tr("FrameLens does not know this table. Say what its columns are, "
                                 "and every table with the same header will open by itself."));
        help->setWordWrap(true);
        auto* preview = new Card;
        preview->body()->addWidget(previewOf(table));
        auto* choices = new QHBoxLayout;
        choices->setSpacing(2 * theme::grid);
        choices->addWidget(m_form, 4, Qt::AlignTop);
        choices->addWidget(makeResult(), 3);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(QMargins() + 2 * theme::grid);
        column->setSpacing(3 * theme::grid / 2);
        column->addWidget(heading(pathText(table.source.path.filename())));
        column->addWidget(help);
        column->addWidget(preview, 1);
        column->addLayout(choices);
        column->addLayout(makeButtons());
        resize(106 * theme::grid, 74 * theme::grid);
        connect(m_form, &MappingForm::changed, this, &MappingDialog::tryOut);
        tryOut();
    }

private:
    QWidget* makeResult() {
        auto* card = new Card;
        card->setObjectName("mappingResult");
        m_remarks->setWordWrap(true);
        m_remarks->setAlignment(Qt::AlignTop);
        card->body()->addWidget(caption(tr("Average FPS, read this way")));
        card->body()->addWidget(m_rate);
        card->body()->addWidget(m_extent);
        card->body()->addWidget(m_remarks, 1);
        return card;
    }

    QLayout* makeButtons() {
        QPushButton* skip = button(tr("Skip"));
        skip->setObjectName("skipMapping");
        skip->setAutoDefault(false);
        m_import->setObjectName("importMapped");
        m_import->setDefault(true);
        connect(skip, &QPushButton::clicked, this, &QDialog::reject);
        connect(m_import, &QPushButton::clicked, this, &MappingDialog::remember);
        auto* row = new QHBoxLayout;
        row->addStretch();
        row->addWidget(skip);
        row->addWidget(m_import);
        return row;
    }

    void tryOut() {
        m_import->setEnabled(false);
        if (const QString missing = m_form->whatIsMissing(); !missing.isEmpty()) {
            m_trying.cancelAll();
            showRefusal(missing, Tone::Dim);
            return;
        }
        m_trying.submit([table = m_table, mapping = m_form->mapping()](
                            const Task& task) { return app::tryMapping(*table, mapping, task); },
                        [this](const app::MappingTrial& trial) { showTrial(trial); },
                        [this](const QString& message) { showRefusal(message, Tone::Bad); });
    }

    void showTrial(const app::MappingTrial& trial) {
        const QString rate = numberOf(trial.metrics, "average_fps", 1);
        const QString frames = numberOf(trial.metrics, "frames", 0);
        const QString seconds = numberOf(trial.metrics, "duration_s", 1);
        m_rate->setText(rate.isEmpty() ? "–" : rate);
        m_extent->setText(frames.isEmpty() ? tr("Over %1 s").arg(seconds)
                                           : tr("%1 frames in %2 s").arg(frames, seconds));
        m_remarks->setText(trial.warnings.empty() ? QString() : toQt(trial.warnings.front()));
        m_remarks->setTone(Tone::Warning);
        m_import->setEnabled(true);
    }

    void showRefusal(const QString& message, Tone tone) {
        m_rate->setText("–");
        m_extent->clear();
        const std::filesystem::path& path = m_table->source.path;
        m_remarks->setText(QString(message).replace(pathText(path), pathText(path.filename())));
        m_remarks->setTone(tone);
    }

    void remember() {
        setEnabled(false);
        m_saving.submit([library = m_workbench.store(), mapping = m_form->mapping()](
                            const Task&) { app::rememberMapping(*library, mapping); },
                        [this] { accept(); },
                        [this](const QString& message) {
                            setEnabled(true);
                            showRefusal(message, Tone::Bad);
                        });
    }

    Workbench& m_workbench;
    std::shared_ptr<const UnknownTable> m_table;
    MappingForm* m_form;
    Label* m_rate = new Label({}, theme::TextSize::Large, Tone::Normal, QFont::DemiBold);
    Label* m_extent = new Label;
    Label* m_remarks = caption();
    QPushButton* m_import = primaryButton(tr("Import"));
    JobQueue m_trying{JobQueue::Policy::Supersede};
    JobQueue m_saving{JobQueue::Policy::Append};
};

} // namespace

void offerColumnMapping(QWidget& window, Workbench& workbench) {
    TableOffers& offers = TableOffers::of(workbench.library());
    offers.setAsker([&window, &workbench](const UnknownTable& table, TableOffers::Answer answer) {
        auto* dialog = new MappingDialog(window, workbench, table);
        QObject::connect(
            dialog, &QDialog::finished, &window,
            [answer = std::move(answer)](int result) { answer(result == QDialog::Accepted); });
        dialog->open();
    });
    QObject::connect(&window, &QObject::destroyed, &offers, [&offers] { offers.setAsker({}); });
}

} // namespace framelens::ui
