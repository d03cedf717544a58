#include "ui/record/recording_header.h"

#include "ui/record/recording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/qt_text.h"

#include <QGridLayout>
#include <QPushButton>
#include <QShortcut>

namespace framelens::ui {

RecordingHeader::RecordingHeader(Recording& recording)
    : m_recording(recording),
      m_state(new Label({}, theme::TextSize::Large, Tone::Normal, QFont::DemiBold)),
      m_progress(new Label({}, theme::TextSize::Large, Tone::Dim)),
      m_subject(caption()),
      m_stop(primaryButton(tr("Stop and open (Ctrl+Enter)"))) {
    m_state->setObjectName("recordState");
    m_progress->setObjectName("recordProgress");
    m_subject->setObjectName("recordSubject");
    m_stop->setObjectName("stopRecording");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(0);
    grid->addWidget(m_state, 0, 0);
    grid->addWidget(m_progress, 0, 1);
    grid->addWidget(m_subject, 1, 0, 1, 2);
    grid->addWidget(m_stop, 0, 2, 2, 1);
    grid->setColumnStretch(1, 1);

    connect(m_stop, &QPushButton::clicked, &recording, &Recording::stop);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        connect(new QShortcut(Qt::CTRL | key, this), &QShortcut::activated, &recording,
                &Recording::stop);
    }
}

void RecordingHeader::setState(const QString& state, Tone tone, const QString& progress) {
    const bool isStopping = m_recording.isStopping();
    m_state->setText(isStopping ? tr("Finishing") : state);
    m_state->setTone(isStopping ? Tone::Normal : tone);
    m_progress->setText(progress);
    m_stop->setEnabled(!isStopping);
}

void RecordingHeader::setSubject(const QString& text) {
    m_subject->setText(dotted({text, toQt(app::recordingCaveat)}));
}

} // namespace framelens::ui
