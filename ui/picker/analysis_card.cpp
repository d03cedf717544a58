#include "ui/picker/analysis_card.h"

#include "ui/state/video_analyser.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace framelens::ui {

AnalysisCard::AnalysisCard(VideoAnalyser& analyser)
    : m_analyser(analyser),
      m_title(heading()),
      m_note(caption()),
      m_progress(new QProgressBar),
      m_cancel(button(tr("Cancel"))),
      m_analyse(button(tr("Analyse"))) {
    setObjectName("analysisCard");
    setAccessibleName(tr("Analysis"));
    m_note->setObjectName("analysisNote");
    m_note->setWordWrap(true);
    m_progress->setTextVisible(false);
    m_cancel->setObjectName("cancelAnalysis");
    m_analyse->setObjectName("analyse");

    auto* row = new QHBoxLayout;
    row->addWidget(m_title, 1);
    row->addWidget(m_cancel);
    row->addWidget(m_analyse);
    body()->setSpacing(theme::grid);
    body()->addLayout(row);
    body()->addWidget(m_progress);
    body()->addWidget(m_note);

    connect(m_cancel, &QPushButton::clicked, &analyser, &VideoAnalyser::cancel);
    connect(m_analyse, &QPushButton::clicked, &analyser, &VideoAnalyser::analyse);
    connect(&analyser, &VideoAnalyser::advanced, this, &AnalysisCard::refresh);
    refresh();
}

void AnalysisCard::refresh() {
    using enum VideoAnalyser::Phase;
    const VideoAnalyser::Phase phase = m_analyser.phase();
    const bool isUnderWay = phase == Waiting || phase == Running;
    const int percent = phase == Running ? static_cast<int>(m_analyser.progress() * 100) : 0;
    m_title->setText(phase == Running   ? tr("Analysing · %1%").arg(percent)
                     : phase == Waiting ? tr("Waiting to analyse")
                                        : tr("Not analysed"));
    m_note->setText(phase == Failed ? m_analyser.failure()
                    : isUnderWay
                        ? tr("Meanwhile the strip shows every frame, and you can mark scenes.")
                        : tr("The strip shows every frame until the video is analysed."));
    m_note->setTone(phase == Failed ? Tone::Warning : Tone::Dim);
    m_progress->setValue(percent);
    m_progress->setVisible(isUnderWay);
    m_cancel->setVisible(isUnderWay);
    m_analyse->setVisible(!isUnderWay);
    setVisible(phase != Idle);
}

} // namespace framelens::ui
