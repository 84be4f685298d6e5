// Variables, indexes, ranges and assignments.
#include "driver/lpc/compiler/expression.h"

namespace mud::lpc {
namespace {

void require_sequence(Declared type) {
  if (type != Declared::mixed && type != Declared::string && !type.array) {
    reject("Value indexed has a bad type: {}", name_of(type));
  }
}

// Gives the new value.
Value update_place(Operator op, const Place& place, const Value& right) {
  if (place.is_character()) {
    place.set(operate(op, place.get(), right));
    return place.get();
  }
  Value& target = *place.slot;
  if (target.is(Type::integer) && right.is(Type::integer)) {
    target = operate(op, target.integer(), right.integer());
  } else {
    update(op, target, right);
  }
  return target;
}

}  // namespace

Expression local_variable(std::size_t index, Declared type) {
  return {type, [index](Frame& frame) { return frame.locals[index]; },
          [index](Frame& frame) { return Place{&frame.locals[index]}; }};
}

Expression global_variable(std::size_t index, Declared type) {
  return {type, [index](Frame& frame) { return frame.globals[index]; },
          [index](Frame& frame) { return Place{&frame.globals[index]}; }};
}

Subscript subscript(const Expression& index, bool from_end) {
  if (index.type != Declared::integer && index.type != Declared::mixed) {
    reject("Bad type of index: {}", name_of(index.type));
  }
  return {index.value, from_end};
}

Expression indexed(const Expression& whole, const Expression& index, bool from_end, Where where) {
  const bool keyed =
      !from_end && (whole.type == Declared::mapping || whole.type == Declared::mixed);
  if (!keyed) require_sequence(whole.type);
  const Subscript key = keyed ? Subscript{index.value} : subscript(index, from_end);
  Expression item{.effect = effects_of(index, whole)};
  if (whole.type.array) item.type = whole.type.base;
  if (whole.type == Declared::string) item.type = Declared::integer;
  item.value = [key, whole = whole.value, where](Frame& frame) {
    const Index at = key(frame);
    const Value value = whole(frame);
    frame.where = where;
    return item_of(value, at);
  };
  if (!whole.place || whole.first.value) return item;
  item.place = [key, whole = whole.place, where](Frame& frame) {
    const Index at = key(frame);
    const Place place = whole(frame);
    frame.where = where;
    return place_in(place, at);
  };
  return item;
}

Expression ranged(const Expression& whole, Subscript first, Subscript last, Where where) {
  require_sequence(whole.type);
  Code<Value> value = [first, last, whole = whole.value, where](Frame& frame) {
    const Index from = first(frame), to = last(frame);
    const Value all = whole(frame);
    frame.where = where;
    return range_of(all, from, to);
  };
  return {whole.type, std::move(value), whole.first.value ? Code<Place>() : whole.place,
          std::move(first), std::move(last)};
}

Code<Place> place_of(const Expression& target) {
  if (!target.place || target.first.value) reject("Illegal lvalue");
  return target.place;
}

Expression assignment(const Expression& target, const Expression& value, Where where) {
  if (!target.place) reject("Illegal lvalue");
  if (!fits(value.type, target.type)) {
    reject("Bad assignment ( {} vs {} ).", name_of(target.type), name_of(value.type));
  }
  const Code<Value> source = promoted(value, target.type).value;
  if (target.first.value) {
    return {value.type, [source, first = target.first, last = target.last, whole = target.place,
                         where](Frame& frame) {
              Value part = source(frame);
              const Index from = first(frame), to = last(frame);
              const Place place = whole(frame);
              frame.where = where;
              assign_range(place, from, to, part);
              return part;
            }};
  }
  return {value.type, [source, place = place_of(target)](Frame& frame) {
            Value result = source(frame);
            place(frame).set(result);
            return result;
          }};
}

Expression compound(Operator op, const Expression& target, Expression value, Where where) {
  const bool appends = op == Operator::add && target.type == Declared::string &&
                       (value.type.is_number() || value.type == Declared::object);
  if (!appends && !fits(value.type, target.type)) {
    reject("Bad assignment ( {} vs {} ).", name_of(target.type), name_of(value.type));
  }
  if (op <= Operator::divide && value.type.is_number()) value = promoted(value, target.type);
  return {value.type, [op, source = value.value, target = place_of(target), where](Frame& frame) {
            const Value right = source(frame);
            const Place place = target(frame);
            frame.where = where;
            return update_place(op, place, right);
          }};
}

Expression stepped(Operator op, const Expression& target, bool postfix, Where where) {
  if (!target.type.is_number() && target.type != Declared::mixed) {
    reject("Bad argument to {0}{0}: {1}", symbol_of(op), name_of(target.type));
  }
  const std::int64_t step = op == Operator::add ? 1 : -1;
  return {target.type, [step, postfix, target = place_of(target), where](Frame& frame) -> Value {
            const Place place = target(frame);
            if (place.slot->is(Type::integer)) {
              const std::int64_t old = place.slot->integer();
              *place.slot = operate(Operator::add, old, step);
              return postfix ? old : place.slot->integer();
            }
            frame.where = where;
            const Value old = place.get();
            if (!old.is_number()) fail("{} of non-numeric argument", step > 0 ? "++" : "--");
            const Value changed = update_place(Operator::add, place, step);
            return postfix ? old : changed;
          }};
}

}  // namespace mud::lpc
