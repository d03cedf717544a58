#include "tests/user_cases/opening.h"

#include "framelens/app/import.h"
#include "tests/support/temp_folder.h"

namespace framelens::test {

Stamps steady(double fps, int frames, Stamps stamps) {
    const std::int64_t start = stamps.back();
    for (int i = 1; i <= frames; ++i) {
        stamps.push_back(start + std::llround(i * 1e9 / fps));
    }
    return stamps;
}

std::string latencyDump(const Stamps& stamps, std::size_t shown, int hz) {
    constexpr std::size_t ring = 127;
    const std::size_t first = shown - std::min(shown, ring);
    std::string text = std::to_string(std::llround(1e9 / hz)) + "\n" +
                       repeated("0\t0\t0\n", static_cast<int>(ring - (shown - first)));
    for (std::size_t i = first; i < shown; ++i) {
        text += std::to_string(stamps[i] - 9'000'000) + "\t" + std::to_string(stamps[i]) + "\t" +
                std::to_string(stamps[i] - 7'000'000) + "\n";
    }
    return text + "\n";
}

std::string latencyDumps(const Stamps& stamps, int hz) {
    std::string text;
    for (std::size_t shown = 100; shown < stamps.size(); shown += 100) {
        text += latencyDump(stamps, shown, hz);
    }
    return text + latencyDump(stamps, stamps.size(), hz);
}

std::string repeated(const std::string& text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) {
        all += text;
    }
    return all;
}

Opened::Opened(const std::string& content, const Choices& choices)
    : session(app::readSession(TempFolder().write("capture.txt", content)).session) {
    session.annotations.choices = choices;
    review = app::review(session);
}

double Opened::operator[](metrics::Metric metric) const {
    return review.whole.values[metric].value_or(std::nan(""));
}

std::vector<double> Opened::fps() const {
    std::vector<double> samples;
    samples.reserve(review.whole.seconds.size());
    for (const metrics::Second& second : review.whole.seconds) {
        samples.push_back(second.fps.value_or(-1));
    }
    return samples;
}

std::string Opened::warnings() const {
    std::string all;
    for (const std::string& warning : review.warnings) {
        all += warning + "\n";
    }
    return all;
}

std::string Opened::fact(const std::string& name) const {
    const auto found = std::ranges::find(session.origin.facts, name, &Fact::name);
    return found == session.origin.facts.end() ? "" : found->value;
}

std::string refusalOf(const std::string& content) {
    try {
        app::readSession(TempFolder().write("capture.txt", content));
        return {};
    } catch (const Error& failure) {
        const Problem& problem = failure.problem();
        return "Line " + std::to_string(problem.line.value_or(0)) + ": " + problem.cause + " " +
               problem.remedy;
    }
}

} // namespace framelens::test
