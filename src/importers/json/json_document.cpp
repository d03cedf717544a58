#include "src/importers/json/json_document.h"

#include "src/importers/json/json_text.h"
#include "src/importers/text/numbers.h"
#include "src/importers/text/text_source.h"

#include <simdjson.h>

#include <bit>
#include <cmath>
#include <string>

namespace framelens::importers {

namespace dom = simdjson::dom;

struct JsonAccess {
    static JsonValue wrap(dom::element element) {
        JsonValue value;
        value.m_element = std::bit_cast<decltype(value.m_element)>(element);
        return value;
    }

    template <typename T>
    static std::optional<T> as(const JsonValue& value) {
        T result{};
        if (isAbsent(value) || unwrap(value).get(result) != simdjson::SUCCESS) {
            return std::nullopt;
        }
        return result;
    }

    static bool isAbsent(const JsonValue& value) { return value.m_element[0] == 0; }
    static dom::element unwrap(const JsonValue& value) {
        return std::bit_cast<dom::element>(value.m_element);
    }
};

bool JsonValue::exists() const {
    return !JsonAccess::isAbsent(*this) && !JsonAccess::unwrap(*this).is_null();
}

bool JsonValue::isArray() const {
    return JsonAccess::as<dom::array>(*this).has_value();
}

bool JsonValue::isText() const {
    return JsonAccess::as<std::string_view>(*this).has_value();
}

JsonValue JsonValue::operator[](std::string_view key) const {
    const auto object = JsonAccess::as<dom::object>(*this);
    dom::element member;
    const bool found = object && object->at_key(key).get(member) == simdjson::SUCCESS;
    return found ? JsonAccess::wrap(member) : JsonValue();
}

std::string_view JsonValue::text() const {
    return JsonAccess::as<std::string_view>(*this).value_or("");
}

std::optional<double> JsonValue::number() const {
    if (const auto value = JsonAccess::as<double>(*this)) {
        return value;
    }
    const std::string_view written = text();
    return written.find(',') == written.npos ? parseNumber(written, '.') : std::nullopt;
}

std::optional<std::int64_t> JsonValue::integer() const {
    if (const auto exact = JsonAccess::as<std::int64_t>(*this)) {
        return exact;
    }
    if (isDigits(text())) {
        return parseScaled(text(), '.', 0);
    }
    const auto value = number();
    if (!value || std::abs(*value) >= 0x1p63 || *value != std::trunc(*value)) {
        return std::nullopt;
    }
    return static_cast<std::int64_t>(*value);
}

std::optional<bool> JsonValue::boolean() const {
    return JsonAccess::as<bool>(*this);
}

std::optional<Nanos> JsonValue::time(Nanos unit) const {
    const auto value = number();
    const auto nanosEach = static_cast<double>(unit.count());
    if (!value || std::abs(*value * nanosEach) >= 0x1p62) {
        return std::nullopt;
    }
    const double whole = std::trunc(*value);
    return unit * integer().value_or(static_cast<std::int64_t>(whole)) +
           Nanos{std::llround((*value - whole) * nanosEach)};
}

void JsonValue::forEachElement(const std::function<void(JsonValue)>& visit) const {
    if (const auto array = JsonAccess::as<dom::array>(*this)) {
        for (const dom::element element : *array) {
            visit(JsonAccess::wrap(element));
        }
    }
}

std::vector<JsonValue> JsonValue::elements() const {
    std::vector<JsonValue> elements;
    forEachElement([&](JsonValue element) { elements.push_back(element); });
    return elements;
}

void JsonValue::forEachMember(const std::function<void(std::string_view, JsonValue)>& visit) const {
    if (const auto object = JsonAccess::as<dom::object>(*this)) {
        for (const dom::key_value_pair member : *object) {
            visit(member.key, JsonAccess::wrap(member.value));
        }
    }
}

namespace {

constexpr std::size_t largestText = std::size_t{2} << 30;

[[noreturn]] void refuseTooLarge(const Faults& faults) {
    faults.refuse("The JSON is too large to read: over 2 GB, or more than the memory can hold.",
                  "Record a shorter capture.");
}

std::string wholeText(Faults& faults, const Task& task) {
    std::string text;
    TextSource source(faults, task);
    while (source.appendTo(text)) {
        if (text.size() > largestText) {
            refuseTooLarge(faults);
        }
    }
    while (text.starts_with(utf8ByteOrderMark)) {
        text.erase(0, utf8ByteOrderMark.size());
    }
    return text;
}

simdjson::error_code parse(std::string& text, dom::document& document) {
    text.reserve(text.size() + simdjson::SIMDJSON_PADDING);
    dom::parser parser;
    const simdjson::error_code error = parser.allocate(text.size(), deepestJson + 1);
    return error != simdjson::SUCCESS
               ? error
               : parser.parse_into_document(document, text.data(), text.size(), false).error();
}

} // namespace

struct JsonDocument::Parsed {
    dom::document document;
};

JsonDocument::JsonDocument(Faults& faults, const Task& task, IfCutShort ifCutShort)
    : m_parsed(std::make_unique<Parsed>()) {
    std::string text = wholeText(faults, task.part(0, 0.7));
    simdjson::error_code error = parse(text, m_parsed->document);
    if (error != simdjson::SUCCESS) {
        task.checkpoint();
        text = toUtf8(text);
        tidyJson(text);
        m_wasCutShort = ifCutShort == IfCutShort::KeepWholeElements && closeOutermostList(text);
        error = parse(text, m_parsed->document);
    }
    task.report(1);
    if (error == simdjson::MEMALLOC) {
        refuseTooLarge(faults);
    }
    if (error != simdjson::SUCCESS) {
        refuseBrokenJson(faults, text);
    }
}

JsonDocument::~JsonDocument() = default;

JsonValue JsonDocument::root() const {
    return JsonAccess::wrap(m_parsed->document.root());
}

} // namespace framelens::importers
