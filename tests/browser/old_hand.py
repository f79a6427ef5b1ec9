"""A device that has seen both introductions and wants no tips, with nothing put in its storage."""

OLD_HAND = """{
  const known = { "volcano.introduced": '["tiptoe","island"]', "volcano.tips": "false" };
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    return getItem.call(this, key) ?? known[key] ?? null;
  };
}"""
