/** Written by scripts/types from volcano/island/challenges/days.json. */

export const FIRST_DAY = "2026-12-01";
/** A digit of base 36 for each day. */
export const PARS = [
  "kplklmkmlnklqkrnokploskmrnlpmnkkontpmpkmkknmplllknmmookooknmmklopmlqmlknpnonlnlolktnmommls",
  "lmqkmlmololllonnllklskqktkqqokkomomlnmlklknmonkomokonnmlknqslolqllopkllpllplnlklquqmnlwmkq",
  "porqmqmmkkmkuknssspqlmoskllprmlllklvmkmksnkmkmmukokkkmlppllmoopmkpomqnomnnllkqookmklkvllql",
  "mpslrnqkonokklmlkklkqlokmlmnknolmpoltnnroqqkqkpmnomnknnpmllmkkknmkkkukvkkorknrqkkmrolowlpk",
  "mkollllopnorlkkllkmlkmmrlmlkmnwmqnkmkllooprknmlnunlplkkknmkmnokqlonnkkknkkookpqrqmtnmmkokl",
  "mnmklkmmmloqmvkkkppolnoumlmolrlpmlmlsmlkkqkqorkmkmpklmqn",
];
