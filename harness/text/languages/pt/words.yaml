numbers: {0.5: e_meio e_meia meio meia, 14: quatorze catorze, 16: dezasseis, 17: dezassete, 19: dezanove}
scales: {12: dúzia dúzias, 100: cento, 1000000: mi, 1000000000: bi}
point: v[íi]rgula ponto
counted: em_cada
joiners: e(?=_)
doubtful: uma? (?:e_)?mei[oa] segund[oa]s? quart[oa]s? quintas? sextas? cento mi bi
not_values: um_dia(?=,) uma_vez(?!_(?:ao|por|a_cada)) um_quarto(?!_d[eoa])
calendar: {Saturday: sábados, Sunday: domingos, Monday: segundas-feiras, Friday: sextas-feiras}
units:
  "%": porcento
  percentage points: pontos?_percentua(?:l|is)
  times: vez vezes
  years old: anos_de_idade
  days: noites?
  km: quilómetros?
  kg: quilos?
  °: graus?
  USD: dólar dólares
  pounds: libras?
  BRL: real reais
  CHF: francos?
  JPY: ienes?
  CNY: yuans?
  RUB: rublos?
  INR: rupias?
  euro cents: cêntimos?
  cents: centavos?
  quarter: trimestre(?:_de(?=_\d{4}))?
  ⁄5: quintos?
  ⁄3: terços?
  ⁄4: quartos?(?=_d[eoa])
of: de
per: por ao a_cada
links: {to: a às até, and: e, or: ou, out of: em_cada}
before:
  about: mais_ou_menos aproximadamente cerca_de em_torno_de por_volta_de uns umas
  nearly: quase
  more than: mais_de acima_de superior_a
  at least: pelo_menos ao_menos no_mínimo
  less than: menos_de abaixo_de inferior_a
  up to: até no_máximo não_mais_de
  between: entre
  from: de
  minus: menos
after:
  am: da_(?:manhã|madrugada)
  pm: da_(?:tarde|noite)
  bc: a\._?c antes_de_cristo
  and a half: e_mei[oa]
  or more: ou_mais
anywhere:
  half: metade
  rose: subi(?:u|ram) aument\w+ cresc\w+ pass(?:ou|aram)
  fell: caiu caíram queda diminu\w+ redu[zç]\w+ prejuízo
  noon: meio-dia
  midnight: meia-noite
at: às das até_as após_as
forms:
  '(?:1|un|um) quartos? de hora': 15 MINUTES
  '3 quartos? de hora': 45 MINUTES
  '(?:(?<=em )|(?<=dura )|(?<=duração de ))<hour>h<minute>(?:min)?': '{hour} HOURS {minute} MINUTES'
  '<hour>[h:]<minute>(?:min|h| horas)?': '{hour}:{minute}'
  '<at>(?P<hour>\d\d?)\.5(?!\d)': '{hour}:30'
  'meio-dia e meia': '12:30 PM'
  '<at><minute> para as <hour>': '{clock:-}'
  '(?<=às )<hour> e (?=[1-5][05]|5)<minute>(?! ?h)': '{clock}'
  '<at><hour>(?: ?h(?:oras?)?|(?= da (?:manhã|tarde|noite)| às))': '{hour}:00'
  'século <roman>': '{nth} CENTURY'
  'século <nth>': '{nth} CENTURY'
  '<nth>\.?[ºª](?! ?c\b)': '{nth}'
  '(?:década de|anos) (1\d\d0|20\d0)': '{1}S'
  '(?<=anos )([2-9]0)(?!\d)': "'{1}S"
passages: passage[mn]s? documentos? fontes? textos? trechos? contextos?
greetings: olá oi bom_dia boa_(?:tarde|noite) prezad[oa] car[oa] atenciosamente abraços?
titles: senhora? sra?\. dona seu dra?\.
negations: não nunca jamais ninguém nada nenhuma? nem tampouco sem
not_negations: não_(?:só|apenas|somente|obstante) não_(?:mais|menos)_de sem_dúvida ou_não de_nada não_hesite
affirming: 'sim verdadeiro'
denying: 'não falso infelizmente,?_não'
silences: >-
  não_(?:se_|é_)?(?:menciona|especifica)… não_(?:há|tenho|encontrei|cont[éê]m|traz|fornecem?)_informaç…
  não_(?:encontrei|achei|diz|dizem)_nada_(?:sobre|a_respeito)
