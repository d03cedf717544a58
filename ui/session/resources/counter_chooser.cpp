#include "ui/session/resources/counter_chooser.h"

#include "ui/session/resources/resources_model.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QPushButton>
#include <QScrollArea>

namespace framelens::ui {
namespace {

using theme::grid;

QLayout* counterRow(QDialog& dialog, ResourcesModel& model, std::size_t position) {
    const metrics::CounterTraits& traits = model.resources()[position].traits();
    auto* box = new QCheckBox(toQt(traits.label));
    box->setObjectName("show-" + toQt(traits.key));
    box->setChecked(model.isShown(position));
    QObject::connect(box, &QCheckBox::clicked, &model,
                     [&model, position](bool shown) { model.setShown(position, shown); });
    QObject::connect(&model, &ResourcesModel::groupsChanged, box, [&dialog, &model, box, position] {
        if (model.isReady()) {
            box->setChecked(model.isShown(position));
        } else {
            dialog.reject(); // Another session is open.
        }
    });
    auto* row = new QHBoxLayout;
    row->addWidget(box, 1);
    row->addWidget(caption(toQt(traits.key)));
    return row;
}

} // namespace

void askForCounters(QWidget& parent, ResourcesModel& model) {
    auto* dialog = new QDialog(&parent);
    dialog->setObjectName("counterChooser");
    dialog->setWindowTitle(QObject::tr("Counters to show"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);

    auto* boxes = new QVBoxLayout(new QWidget);
    boxes->setContentsMargins(0, 0, grid, 0);
    for (std::size_t position = 0; position < model.resources().size(); ++position) {
        boxes->addLayout(counterRow(*dialog, model, position));
    }
    boxes->addStretch(1);
    auto* list = new QScrollArea;
    list->setFrameShape(QFrame::NoFrame);
    list->setFocusPolicy(Qt::NoFocus);
    list->setWidgetResizable(true);
    list->setWidget(boxes->parentWidget());

    QPushButton* usual = button(QObject::tr("Show the usual"));
    usual->setObjectName("usualCounters");
    QPushButton* done = primaryButton(QObject::tr("Done"));
    done->setDefault(true);
    QObject::connect(usual, &QPushButton::clicked, &model, &ResourcesModel::showUsual);
    QObject::connect(done, &QPushButton::clicked, dialog, &QDialog::accept);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(usual);
    buttons->addStretch(1);
    buttons->addWidget(done);

    auto* rows = new QVBoxLayout(dialog);
    rows->setContentsMargins(2 * grid, 2 * grid, 2 * grid, 2 * grid);
    rows->setSpacing(grid);
    rows->addWidget(heading(QObject::tr("Counters to show")));
    rows->addWidget(caption(QObject::tr("The choice holds for every session that has them.")));
    rows->addWidget(list, 1);
    rows->addLayout(buttons);
    dialog->resize(54 * grid, std::min(boxes->sizeHint().height() + 17 * grid, 72 * grid));
    dialog->open();
}

} // namespace framelens::ui
