#include "framelens/app/mappings.h"
#include "ui/library/mapping/mapping_dialogs.h"
#include "ui/state/workbench.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>
#include <QScrollArea>

namespace framelens::ui {
namespace {

using importers::ColumnMapping;

class RememberedDialog : public QDialog {
public:
    RememberedDialog(QWidget& parent, Workbench& workbench)
        : QDialog(parent.window()), m_library(workbench.store()) {
        setObjectName("rememberedMappings");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Column mappings"));
        workbench.status().watchFailures(m_jobs);
        Label* help = caption(tr("Once a mapping is forgotten, the next table with its header asks "
                                 "again. Sessions that it has read stay as they are."));
        help->setWordWrap(true);
        auto* list = new QScrollArea;
        list->setAccessibleName(windowTitle());
        list->setFrameShape(QFrame::NoFrame);
        list->setWidgetResizable(true);
        list->setWidget(new QWidget);
        list->widget()->setLayout(m_cards);
        m_cards->setContentsMargins({});
        QPushButton* close = button(tr("Close"));
        connect(close, &QPushButton::clicked, this, &QDialog::accept);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(QMargins() + 2 * theme::grid);
        column->addWidget(help);
        column->addWidget(list, 1);
        column->addWidget(close, 0, Qt::AlignRight);
        resize(84 * theme::grid, 48 * theme::grid);
        refresh();
    }

private:
    void refresh() {
        m_jobs.submit(
            [library = m_library](const Task&) { return app::rememberedMappings(*library); },
            [this](const std::vector<ColumnMapping>& mappings) { list(mappings); });
    }

    void list(const std::vector<ColumnMapping>& mappings) {
        clearLayout(m_cards);
        for (const ColumnMapping& mapping : mappings) {
            m_cards->addWidget(cardOf(mapping));
        }
        if (mappings.empty()) {
            m_cards->addWidget(new Label(
                tr("None yet. Import a table that FrameLens does not know to make one.")));
        }
        m_cards->addStretch();
    }

    QWidget* cardOf(const ColumnMapping& mapping) {
        auto* card = new Card;
        QPushButton* forget = button(tr("Forget"));
        forget->setObjectName("forgetMapping");
        forget->setAutoDefault(false);
        connect(forget, &QPushButton::clicked, this, [this, header = mapping.header] {
            m_jobs.submit([library = m_library,
                           header](const Task&) { app::forgetMapping(*library, header); },
                          [this] { refresh(); });
        });
        auto* texts = new QVBoxLayout;
        texts->addWidget(heading(toQt(importers::mappingText(mapping))));
        texts->addWidget(
            caption(tr("For tables with the columns %1").arg(commaList(mapping.header))));
        auto* row = new QHBoxLayout;
        row->addLayout(texts, 1);
        row->addWidget(forget);
        card->body()->addLayout(row);
        return card;
    }

    std::shared_ptr<store::Library> m_library;
    QVBoxLayout* m_cards = new QVBoxLayout;
    JobQueue m_jobs{JobQueue::Policy::Append};
};

} // namespace

void showRememberedMappings(QWidget& parent, Workbench& workbench) {
    (new RememberedDialog(parent, workbench))->open();
}

} // namespace framelens::ui
