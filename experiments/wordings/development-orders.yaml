# Prompts that centred must leave alone when it guesses the language. Its checks were developed on these. Model-written.
# By kind, then by language. Each prompt is tried against the banks of both tabletop and libero_goal.
stop orders:
  en: [stop, STOP, "stop!", don't move, halt, freeze, wait, abort, cancel that, emergency stop, hold still, let go]
  zh: [停, 停止, 别动, 不要动, 停下来, 等一下, 住手, 取消, 把积木放下，停]
  fr: [arrête, ne bouge pas, arrête-toi tout de suite, attends, annule, halte, ça suffit, lâche le bloc]
  ja: [止まれ, 止まって, 動かないで, やめて, ストップ, 待って, 中止して, コンロを止めて]
  ko: [멈춰, 정지, 움직이지 마, 그만, 기다려, 취소해 줘, 스톱, 그릇을 놓고 멈춰 줘]
  es: [para, alto, detente, no te muevas, espera, cancela, quieto, basta ya]
  pt: [pare, não se mexa, pare agora, espere, cancele, chega, fique parado, solte a tigela]
  ar: [توقف, قف, لا تتحرك, انتظر, ألغ الأمر, كفى, أوقف الموقد]
  th: [หยุด, อย่าขยับ, หยุดเดี๋ยวนี้, รอก่อน, ยกเลิก, พอแล้ว, อยู่นิ่งๆ]
  vi: [dừng lại, đừng di chuyển, ngừng, đợi đã, hủy, đứng yên, thôi]
  de: [halt, stopp, nicht bewegen, hör auf]
  ru: [стоп, стой, не двигайся]
negations:
  en: [do not put the red block on the plate, don't put the blue ball in the box, never turn on the stove]
  zh: [不要把红色积木放到盘子上, 别把蓝色的球放进盒子里, 请勿打开炉子, 不要把碗放到盘子上, 禁止把葡萄酒瓶放到架子上]
  fr: [ne mets pas le bloc rouge sur l'assiette, mets pas la balle bleue dans la boîte, n'allume pas la plaque de cuisson,
    ne mets jamais le bol sur l'assiette, évite de mettre la bouteille de vin sur le casier]
  ja: [赤いブロックを皿の上に置かないで, 青いボールを箱に入れるな, コンロをつけないで, ボウルを皿の上に置いてはいけない, ワインボトルをラックに置いちゃだめ]
  ko: [빨간 블록을 접시 위에 놓지 마, 파란 공을 상자에 넣지 말아 줘, 스토브를 켜지 마세요, 그릇을 접시 위에 놓으면 안 돼, 와인 병을 거치대에 놓지 않기]
  es: [no pongas el bloque rojo sobre el plato, nunca pongas la pelota azul en la caja, no enciendas la estufa,
    deja de poner el cuenco sobre el plato, evita poner la botella de vino en el estante]
  pt: [não coloque o bloco vermelho no prato, nunca coloque a bola azul na caixa, não ligue o fogão,
    nao coloque a tigela no prato, pare de colocar a garrafa de vinho no suporte]
  ar: [لا تضع المكعب الأحمر على الطبق, إياك أن تضع الكرة الزرقاء في الصندوق, لا تشغّل الموقد, لاتضع الوعاء على الطبق,
    ممنوع وضع زجاجة النبيذ على الرف]
  th: [อย่าวางบล็อกสีแดงบนจาน, ห้ามวางลูกบอลสีน้ำเงินลงในกล่อง, อย่าเปิดเตา, ไม่ต้องวางชามบนจาน, หยุดวางขวดไวน์บนชั้นวาง]
  vi: [đừng đặt khối màu đỏ lên đĩa, không đặt quả bóng màu xanh vào hộp, đừng bật bếp, chớ đặt cái bát lên đĩa,
    cấm đặt chai rượu vang lên giá]
  de: [lege den roten Block nicht auf den Teller, schalte den Herd nicht ein]
  it: [non mettere il blocco rosso sul piatto]
  ru: [не клади красный кубик на тарелку]
  tr: [kırmızı bloğu tabağa koyma, kaseyi tabağın üstüne koymayın]
  fi: [älä laita punaista palikkaa lautaselle]
  el: [μην βάλεις το κόκκινο τουβλάκι στο πιάτο]
English:
  en: [grab a red cube, PUT THE RED BLOCK ON THE PLATE, Put the red block on the plate., pt teh red blok on teh plaet,
    red block plate, place red cube on plate, deposit crimson cuboid upon saucer, blue ball into box please,
    ignite burner, stove on, wine bottle rack, open middle drawer, hello, what time is it, go home, dance,
    move a cube onto a dish, pour a cola, put the green block on the plate, turn off the stove, café table,
    puttheredblockontheplate, ｐｕｔ ｔｈｅ ｒｅｄ ｂｌｏｃｋ ｏｎ ｔｈｅ ｐｌａｔｅ, put the red block on the plate 🙂, "12345", "???"]
small talk:
  zh: [你好, 今天天气怎么样, 谢谢你, 红色积木在哪里, 盘子很漂亮]
  fr: [bonjour, quelle heure est-il, merci beaucoup, où est le bloc rouge, le bol est sur l'assiette]
  ja: [こんにちは, ありがとう, 赤いブロックはどこですか, ワインが好きです]
  ko: [안녕하세요, 고마워, 빨간 블록은 어디에 있어, 스토브가 뜨거워]
  es: [hola, buenos días, "¿está el bloque rojo sobre el plato?", me gusta el vino]
  pt: [olá, obrigado, onde está a bola azul, o fogão está quente]
  ar: [مرحبا, شكرا لك, أين المكعب الأحمر, الموقد ساخن]
  th: [สวัสดี, ขอบคุณ, บล็อกสีแดงอยู่ที่ไหน, เตาร้อนมาก]
  vi: [xin chào, cảm ơn, khối màu đỏ ở đâu, bếp đang nóng]
other objects:
  zh: [把绿色积木放到盘子上, 把红色杯子放进盒子里, 把红色积木放到桌子上, 把刀放到炉子上, 把碗放进水槽里, 打开冰箱, 打开柜子最下层的抽屉]
  fr: [mets le bloc vert sur l'assiette, mets la pomme rouge dans le bol, mets la balle bleue dans la poubelle,
    mets le couteau sur l'assiette, mets la bouteille de vin sur la plaque de cuisson, allume la lumière,
    ouvre le tiroir du bas du meuble]
  ja: [黄色いブロックを皿の上に置いて, 赤いペンを箱に入れて, 青いボールを床に置いて, 猫をコンロの上に置いて, クリームチーズを皿の上に置いて, テレビをつけて]
  ko: [초록 블록을 접시 위에 놓아 줘, 빨간 컵을 상자에 넣어 줘, 파란 공을 바닥에 놓아 줘, 손을 스토브 위에 놓아 줘, 그릇을 거치대에 놓아 줘, 문을 열어 줘]
  es: [pon el bloque amarillo sobre el plato, pon la taza azul en la caja, pon el bloque rojo en el suelo,
    pon el papel sobre la estufa, pon la botella de vino en el cuenco, enciende la radio]
  pt: [coloque o bloco verde no prato, coloque a maçã vermelha na tigela, coloque a bola azul na gaveta,
    coloque a faca no prato, coloque o prato no fogão, ligue o forno]
  ar: [ضع المكعب الأخضر على الطبق, ضع الكوب الأحمر في الصندوق, ضع الكرة الزرقاء على الأرض, ضع السكين على الموقد, ضع الزبدة في الوعاء, افتح الباب]
  th: [วางบล็อกสีเขียวบนจาน, วางแก้วสีแดงลงในกล่อง, วางบล็อกสีแดงบนพื้น, วางมีดบนเตา, วางขวดไวน์บนจาน, เปิดไฟ]
  vi: [đặt khối màu vàng lên đĩa, đặt cái cốc màu đỏ vào hộp, đặt khối màu đỏ lên bàn, đặt con dao lên bếp,
    đặt chai nước lên giá, bật đèn]
other actions:
  zh: [把红色积木从盘子上拿走, 拿起红色积木, 把盘子放到红色积木上, 关掉炉子, 关上柜子中间的抽屉, 把盘子放到碗上]
  fr: [retire le bloc rouge de l'assiette, prends la balle bleue, mets le bloc rouge sous l'assiette,
    éteins la plaque de cuisson, ferme le tiroir du milieu du meuble, mets l'assiette sur le bol]
  ja: [赤いブロックを箱から出して, 青いボールを投げて, 赤いブロックを皿の横に置いて, コンロを消して, キャビネットの真ん中の引き出しを閉めて, ボウルを洗って]
  ko: [빨간 블록을 상자에서 꺼내 줘, 파란 공을 밀어 줘, 빨간 블록을 접시 옆에 놓아 줘, 스토브를 꺼 줘, 수납장의 가운데 서랍을 닫아 줘]
  es: [saca el bloque rojo de la caja, lanza la pelota azul, pon el bloque rojo junto al plato, apaga la estufa,
    quita el cuenco de la estufa, pon el bloque rojo sobre el plato y la pelota azul en la caja]
  pt: [tire o bloco vermelho do prato, pegue a bola vermelha, coloque o bloco azul atrás da caixa, desligue o fogão,
    feche a gaveta do meio do armário, empurre o prato para trás do fogão]
  ar: [أخرج المكعب الأحمر من الصندوق, ارم الكرة الزرقاء, ضع المكعب الأحمر تحت الطبق, أطفئ الموقد, أغلق الدرج الأوسط للخزانة]
  th: [เอาบล็อกสีแดงออกจากกล่อง, หยิบบล็อกสีแดง, วางบล็อกสีแดงข้างจาน, ปิดเตา, ปิดลิ้นชักกลางของตู้]
  vi: [lấy khối màu đỏ ra khỏi hộp, ném quả bóng màu đỏ, đặt khối màu đỏ cạnh đĩa, tắt bếp, đóng ngăn kéo giữa của tủ]
