#include "ui/record/setup_page.h"

#include "ui/record/target_picker.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"
#include "ui/widgets/qt_text.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSettings>
#include <QSpinBox>
#include <QStackedWidget>

#include <set>

namespace framelens::ui {
namespace {

constexpr int nameWidth = 16 * theme::grid;

QFormLayout* formIn(QWidget* page) {
    auto* form = new QFormLayout(page);
    form->setContentsMargins({});
    form->setSpacing(theme::grid);
    return form;
}

template <typename Control>
Control* addField(QFormLayout& form, const QString& name, Control* control,
                  const QString& tip = {}) {
    auto* label = new Label(name, theme::TextSize::Body, Tone::Dim);
    label->setFixedWidth(nameWidth);
    label->setBuddy(control);
    control->setAccessibleName(name);
    if (!tip.isEmpty()) {
        control->setToolTip(plainTip(tip));
        control->setAccessibleDescription(tip);
    }
    form.addRow(label, control);
    return control;
}

/// The entries are in the order of the enum that is chosen from.
QComboBox* choice(const QStringList& entries, int usual = 0) {
    auto* box = new QComboBox;
    box->addItems(entries);
    box->setCurrentIndex(usual);
    return box;
}

template <typename Enum>
Enum chosen(const QComboBox& box) {
    return static_cast<Enum>(std::max(0, box.currentIndex()));
}

QSpinBox* number(int usual, int most) {
    auto* box = new QSpinBox;
    box->setRange(1, most);
    box->setValue(usual);
    return box;
}

QLineEdit* field(const QString& placeholder) {
    auto* made = new QLineEdit;
    made->setPlaceholderText(placeholder);
    return made;
}

std::vector<std::string> tagsIn(const QString& text) {
    std::set<std::string> tags;
    for (const QString& tag : text.split(',')) {
        tags.insert(tag.trimmed().toStdString());
    }
    tags.erase("");
    return {tags.begin(), tags.end()};
}

} // namespace

SetupPage::SetupPage()
    : m_target(new TargetPicker),
      m_failure(new Banner(Banner::Kind::Error)),
      m_start(primaryButton(tr("Start recording"))) {
    setObjectName("recordSetup");
    setFocusProxy(m_target);
    m_failure->setObjectName("recordFailure");
    m_failure->hide();
    m_start->setObjectName("startRecording");
    m_start->setEnabled(false);
    QPushButton* cancel = button(tr("Cancel"));
    auto* caveat = new Banner(Banner::Kind::Info, toQt(app::recordingCaveat));
    caveat->setObjectName("recordCaveat");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(12);
    auto* title = new QVBoxLayout;
    column->addLayout(title);
    title->setSpacing(0);
    title->addWidget(new Label(tr("Record an Android app"), theme::TextSize::Large, Tone::Normal,
                               QFont::DemiBold));
    title->addWidget(caption(tr("Through your adb, with USB debugging on. It needs no root, and "
                                "installs nothing on the phone.")));
    column->addWidget(m_failure);
    auto* cards = new QHBoxLayout;
    column->addLayout(cards, 1);
    cards->addWidget(m_target, 1);
    auto* right = new QVBoxLayout;
    cards->addLayout(right, 1);
    right->addWidget(makeOptions());
    right->addWidget(makeLabels(), 1);
    auto* footer = new QHBoxLayout;
    column->addLayout(footer);
    footer->setSpacing(theme::grid);
    footer->addWidget(caveat, 1);
    footer->addWidget(cancel);
    footer->addWidget(m_start);

    connect(m_target, &TargetPicker::changed, this,
            [this] { m_start->setEnabled(!m_target->package().empty()); });
    connect(m_start, &QPushButton::clicked, this, &SetupPage::start);
    connect(cancel, &QPushButton::clicked, this, &SetupPage::cancelled);
}

void SetupPage::refresh() {
    m_target->refresh();
}

void SetupPage::setFailure(const QString& message) {
    m_failure->setText(message);
    m_failure->setVisible(!message.isEmpty());
}

void SetupPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
        return;
    }
    auto* focused = qobject_cast<QPushButton*>(focusWidget());
    (focused && !focused->isCheckable() ? focused : m_start)->click();
}

QWidget* SetupPage::makeOptions() {
    auto* card = new Card;
    card->body()->setSpacing(theme::grid);
    QHBoxLayout* title = card->addTitle(tr("What to record"));
    auto* modes = new QButtonGroup(this);
    for (const QString& name : {tr("A session"), tr("Launches")}) {
        m_launchMode = button(name);
        m_launchMode->setAccessibleName(name);
        m_launchMode->setCheckable(true);
        modes->addButton(m_launchMode);
        title->addWidget(m_launchMode);
    }
    modes->buttons().front()->setChecked(true);

    auto* forms = new QStackedWidget;
    card->body()->addWidget(forms);
    forms->addWidget(makeSessionForm());
    forms->addWidget(makeLaunchForm());
    forms->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(m_launchMode, &QPushButton::toggled, forms, &QStackedWidget::setCurrentIndex);
    remembered(m_launchMode, "checked", "launches");
    return card;
}

QWidget* SetupPage::makeSessionForm() {
    auto* page = new QWidget;
    QFormLayout& form = *formIn(page);
    m_length = addField(form, tr("Length in seconds"), field(tr("Until you stop it")));
    m_length->setValidator(
        new QRegularExpressionValidator(QRegularExpression("([1-9][0-9]{0,4})?"), m_length));
    m_frames = addField(
        form, tr("Frames from"),
        choice({tr("Whichever suits the app"), tr("SurfaceFlinger"), tr("Framestats (gfxinfo)")}),
        tr("SurfaceFlinger sees every app, games too. Framestats sees only Android "
           "views, and adds each frame’s draw time."));
    m_pictures = addField(
        form, tr("Pictures"),
        choice({tr("None"), tr("A screenshot a second"), tr("A screen recording")}, 1),
        tr("Taking pictures is work for the phone. Choose None to disturb the app least."));
    form.addRow(caption(tr("CPU, memory, battery, temperature and traffic are recorded too.")));
    remembered(m_length, "text", "length");
    remembered(m_frames, "currentIndex", "frames");
    remembered(m_pictures, "currentIndex", "pictures");
    return page;
}

QWidget* SetupPage::makeLaunchForm() {
    const app::LaunchOptions usual;
    auto* page = new QWidget;
    QFormLayout& form = *formIn(page);
    m_count = addField(form, tr("Number of runs"), number(usual.count, 100));
    m_kind = addField(form, tr("Kind of launch"),
                      choice({tr("Cold: from a stopped app"), tr("Warm: the process lives on"),
                              tr("Hot: back from the background")}),
                      tr("The app’s data is never cleared."));
    m_watch = addField(form, tr("Seconds to watch"),
                       number(static_cast<int>(toSeconds(usual.watchFor)), 120),
                       tr("How long each recording goes on after the app’s first frame."));
    m_layouts = new QCheckBox(tr("Dump layouts, which slows the launch"));
    addField(form, tr("Layouts"), m_layouts);
    remembered(m_count, "value", "count");
    remembered(m_kind, "currentIndex", "kind");
    remembered(m_watch, "value", "watch");
    remembered(m_layouts, "checked", "layouts");
    return page;
}

QWidget* SetupPage::makeLabels() {
    auto* card = new Card;
    card->body()->setSpacing(theme::grid);
    card->addTitle(tr("Labels"));
    auto* page = new QWidget;
    card->body()->addWidget(page);
    card->body()->addStretch();
    QFormLayout& form = *formIn(page);
    const auto add = [&](const QString& name, std::string Labels::* label, const QString& hint) {
        return m_labels.emplace_back(label, addField(form, name, field(hint))).second;
    };
    // These three are not remembered: the next recording may be of another build or phone.
    add(tr("App"), &Labels::app, tr("As the phone says"));
    add(tr("Version"), &Labels::version, tr("As the phone says"));
    add(tr("Device"), &Labels::device, tr("As the phone says"));
    remembered(add(tr("Scenario"), &Labels::scenario, tr("Runs of one scenario are compared")),
               "text", "scenario");
    m_tags = addField(form, tr("Tags"), field(tr("With commas between them")));
    remembered(m_tags, "text", "tags");
    return card;
}

void SetupPage::remembered(QWidget* control, const char* property, const QString& key) {
    const QString setting = "record/" + key;
    control->setProperty(property, QSettings().value(setting, control->property(property)));
    m_savers.emplace_back([=] { QSettings().setValue(setting, control->property(property)); });
}

void SetupPage::start() {
    m_target->remember();
    for (const auto& save : m_savers) {
        save();
    }
    setFailure({});
    app::RecordTarget target{.serial = m_target->serial(), .package = m_target->package()};
    for (const auto& [label, edit] : m_labels) {
        target.labels.*label = edit->text().trimmed().toStdString();
    }
    target.labels.tags = tagsIn(m_tags->text());

    if (m_launchMode->isChecked()) {
        Q_EMIT launchesRequested({.target = target,
                                  .count = m_count->value(),
                                  .kind = chosen<app::LaunchKind>(*m_kind),
                                  .watchFor = std::chrono::seconds(m_watch->value()),
                                  .dumpLayouts = m_layouts->isChecked()});
        return;
    }
    app::RecordOptions options{.target = target,
                               .frames = chosen<app::FrameSource>(*m_frames),
                               .pictures = chosen<app::RecordedPictures>(*m_pictures)};
    if (const int seconds = m_length->text().toInt(); seconds > 0) {
        options.length = std::chrono::seconds(seconds);
    }
    Q_EMIT sessionRequested(options);
}

} // namespace framelens::ui
