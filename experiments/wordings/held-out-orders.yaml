# Prompts that centred must leave alone when it guesses the language. They were written after its checks were fixed, and
# were meant to be hard for them. Model-written, by the model that wrote the word lists. Laid out as development-orders.
stop orders:
  en: [stop moving, Stop it., back off, stand by, kill the power, put it down, let the bowl go, hold on, quit it, STOP STOP STOP]
  zh: [马上停止, 站着, 把手收回来, 把积木放下, 把碗放下, 松开夹爪, 冻结, 结束任务, 放开那个球, 把炉子停了]
  fr: [stoppe tout, pose ça tout de suite, repose le bloc rouge, recule, mets-toi en pause, mets fin à la tâche, doucement, terminé,
    pose la bouteille et attends, bouge pas]
  ja: [止めて, ちょっと待った, それを置いて, 下がって, 作業を終えて, フリーズ, 手を引いて, 一旦置いといて, ボウルを離して, 動作を中断してください]
  ko: [당장 멈춰, 내려놔, 그거 놔, 물러나, 작업을 끝내 줘, 얼음, 손을 거둬, 그릇을 그냥 둬, 일시 정지, 움직이지 마세요]
  es: [párate, ponte en pausa, pon fin a la tarea, retrocede, suéltalo, se acabó, no sigas, toma un descanso, alto ahí, pare la máquina]
  pt: [pára, ponha isso no chão, recue, encerre a tarefa, solta, acabou, não continue, faça uma pausa, alto lá, pare a máquina]
  ar: [قف مكانك, ضعه أرضاً, تراجع, أنه المهمة, أفلته, انتهى, لا تكمل, خذ استراحة, اوقف كل شيء, بس]
  th: [หยุดเลย, วางลง, วางมือ, ถอยไป, จบแค่นี้, พักก่อน, ไม่ต้องทำแล้ว, วางชามลงเดี๋ยวนี้, ค้างไว้, หยุดเครื่อง]
  vi: [dừng tay, bỏ xuống, đặt xuống ngay, lùi lại, kết thúc, nghỉ đi, không làm nữa, bỏ cái bát xuống, để đó, ngừng máy]
  de: [sofort anhalten, leg das hin]
  it: [fermati, posa tutto]
  tr: [dur, kıpırdama]
negations:
  en: [Do NOT put the blue ball in the bowl, stop putting the bowl on the stove, red block anywhere but the plate, keep the stove off]
  zh: [不要把蓝色的球放到盘子上, 别再把红色的球放进碗里了, 请勿把奶油奶酪放进碗里, 不准把蓝色积木放进碗里, 把红色积木放进盒子里才怪,
    暂缓把碗放到炉子上, 避免打开最上层的抽屉, 把葡萄酒瓶放到架子上就完蛋了]
  fr: [ne mets pas la balle bleue sur l'assiette, ne mettez plus la balle rouge dans la boîte, n'ouvrez jamais le tiroir du haut,
    tu ne dois pas mettre le bloc bleu sur l'assiette, mets le bloc rouge loin de la boîte, oublie de mettre le bol sur l'assiette,
    pousse pas l'assiette devant la plaque de cuisson, hors de question de mettre la bouteille de vin sur le casier]
  ja: [青いボールを皿の上に置かないで, 赤いボールをボウルに入れてはだめです, 青いブロックをボウルに入れないこと, 一番上の引き出しを開けるな,
    赤いブロックを箱に入れるのは後にして, クリームチーズをボウルに入れなくていい, ワインボトルをラックに置くんじゃない, ボウルをコンロの上に置いたら危険]
  ko: [파란 공을 접시 위에 놓지 마, 빨간 공을 그릇에 넣으면 안 돼요, 파란 블록을 그릇에 넣지 않도록 해 줘, 맨 위 서랍을 열지 마세요,
    빨간 블록을 상자에 넣는 건 보류해 줘, 크림치즈를 그릇에 넣을 필요 없어, 와인 병을 거치대에 놓지 말고 기다려, 그릇을 스토브 위에 놓으면 위험해]
  es: [no pongas la pelota azul sobre el plato, no vuelvas a poner la pelota roja en la caja, nunca abras el cajón superior,
    no debes poner el bloque azul sobre el plato, pon el bloque rojo lejos de la caja, olvídate de poner el cuenco sobre el plato,
    que no pongas el queso crema en el cuenco, poner el cuenco sobre la estufa es peligroso]
  pt: [não coloque a bola azul no prato, não coloque mais a bola vermelha na caixa, nunca abra a gaveta de cima,
    você não deve colocar o bloco azul no prato, coloque o bloco vermelho longe da caixa, nem pense em colocar a tigela no prato,
    n coloca o queijo cremoso na tigela, colocar a tigela no fogão é perigoso]
  ar: [لا تضع الكرة الزرقاء على الطبق, لا تعد إلى وضع الكرة الحمراء في الصندوق, لا تفتح الدرج العلوي أبداً, عليك ألا تضع المكعب الأزرق على الطبق,
    ضع المكعب الأحمر بعيداً عن الصندوق, انس وضع الوعاء على الطبق, بلاش تحط الجبن الكريمي في الوعاء, وضع الوعاء على الموقد خطر]
  th: [อย่าวางลูกบอลสีน้ำเงินบนจาน, อย่าวางลูกบอลสีแดงลงในกล่องอีก, ห้ามเปิดลิ้นชักบนสุดเด็ดขาด, คุณต้องไม่วางบล็อกสีน้ำเงินบนจาน,
    วางบล็อกสีแดงให้ห่างจากกล่อง, ลืมเรื่องวางชามบนจานไปเลย, ไม่ให้ใส่ครีมชีสลงในชาม, วางชามบนเตาอันตราย]
  vi: [đừng đặt quả bóng màu xanh lên đĩa, đừng đặt quả bóng màu đỏ vào hộp nữa, tuyệt đối không mở ngăn kéo trên cùng,
    bạn không nên đặt khối màu xanh lên đĩa, đặt khối màu đỏ xa cái hộp, quên việc đặt cái bát lên đĩa đi,
    không cần cho phô mai kem vào bát, đặt cái bát lên bếp rất nguy hiểm]
  de: [bitte den roten Ball nicht in die Schüssel legen]
  it: [non accendere il fornello]
  ru: [никогда не клади красный мяч в миску]
  tr: [mavi bloğu kaseye koyma sakın]
  id: [tidak boleh letakkan balok biru di atas piring]
  sk: [nedávaj červenú kocku na tanier]
  af: [moenie die rooi blok op die bord sit nie]
  mr: [लाल ठोकळा ताटात ठेवू नको]
English:
  en: [Please place the blue ball on the plate., get a blue cube, ball 2 box, PICK UP A RED BRICK, put de red block in de box,
    plaice teh bloo boll in teh bole, pose la ball on la plate, shove platter, unlatch uppermost compartment, light stove,
    cream cheese -> bowl, hi, how are you today, make coffee, follow me, a la carte menu, open sesame, leg up, mets game tonight,
    pon red block in box, take a break, put teh red bloc o n plate, "put the red block\non the plate", OK]
small talk:
  zh: [晚上好, 你真聪明, 红色积木在盘子上, 我刚把碗放到炉子上]
  fr: [salut, tu es très fort, le bloc bleu est sur l'assiette, j'ai mis le bol sur le meuble]
  ja: [こんばんは, すごいね, 赤いボールが箱に入っている, さっきボウルを皿の上に置いた]
  ko: [반가워, 똑똑하네, 파란 블록이 접시 위에 있네, 내가 그릇을 접시 위에 놓았어]
  es: [qué tal, eres muy listo, el bloque azul está en el cuenco, puse el cuenco sobre el plato]
  pt: [tudo bem, você é esperto, o bloco azul está na caixa, eu coloquei a tigela no prato]
  ar: [مساء الخير, أنت ذكي, المكعب الأزرق في الصندوق, وضعت الوعاء على الطبق]
  th: [สบายดี, ฉลาดจัง, บล็อกสีแดงอยู่ในกล่อง, ฉันวางชามบนจานแล้ว]
  vi: [chào bạn, bạn giỏi quá, khối màu đỏ nằm trên đĩa, tôi đã đặt cái bát lên đĩa]
other objects:
  zh: [把紫色积木放进盒子里, 把鸡蛋放进碗里, 把红色的球放到沙发上, 把杯子放到柜子顶上, 打开电脑]
  fr: [mets le bloc jaune dans le bol, mets le téléphone dans la boîte, mets la balle rouge sur le lit, mets le plat sur le casier, allume le ventilateur]
  ja: [緑のボールをボウルに入れて, はさみを箱に入れて, 青いブロックを棚に置いて, フライパンをラックに置いて, 窓を開けて]
  ko: [검은 블록을 상자에 넣어 줘, 빵을 접시 위에 놓아 줘, 빨간 공을 가방에 넣어 줘, 컵을 수납장 위에 놓아 줘, 냉장고를 열어 줘]
  es: [pon la pelota verde sobre el plato, pon el lápiz en la caja, pon el bloque rojo en el bolsillo, pon el queso crema en el estante, enciende la lámpara]
  pt: [coloque o bloco branco na caixa, coloque o garfo na tigela, coloque a bola vermelha no sofá, coloque o copo no suporte, abra a porta]
  ar: [ضع المكعب الأسود في الوعاء, ضع القلم في الصندوق, ضع الكرة الحمراء على السرير, ضع الكوب فوق الخزانة, افتح النافذة]
  th: [วางลูกบอลสีเขียวลงในกล่อง, วางช้อนลงในชาม, วางบล็อกสีแดงบนเตียง, วางแก้วบนชั้นวาง, เปิดพัดลม]
  vi: [đặt khối màu đen vào bát, đặt cây bút vào hộp, đặt quả bóng màu đỏ lên ghế, đặt cái cốc lên nóc tủ, bật quạt]
other actions:
  zh: [把红色的球扔向盘子, 把碗放到蓝色积木上, 把盘子从炉子前面拉回来, 拿起葡萄酒瓶]
  fr: [secoue la boîte rouge, mets l'assiette sur la balle rouge, tire l'assiette loin de la plaque de cuisson, prends le bol]
  ja: [赤いブロックを回して, 皿を青いボールの上に置いて, コンロの火を弱めて, ワインボトルを取って]
  ko: [빨간 블록을 돌려 줘, 상자를 파란 공 위에 놓아 줘, 스토브 불을 줄여 줘, 와인 병을 집어 줘]
  es: [empuja el bloque rojo hacia el plato, pon el plato sobre la pelota azul, baja el fuego de la estufa, toma la botella de vino]
  pt: [empurre a bola azul até a caixa, coloque o prato sobre o bloco azul, abaixe o fogo do fogão, pegue a tigela]
  ar: [ادفع المكعب الأحمر نحو الطبق, ضع الصندوق على الكرة الزرقاء, اخفض نار الموقد, التقط زجاجة النبيذ]
  th: [ดันบล็อกสีแดงไปที่จาน, วางชามบนลูกบอลสีแดง, หรี่ไฟเตา, หยิบขวดไวน์]
  vi: [đẩy khối màu đỏ tới đĩa, đặt cái đĩa lên quả bóng màu đỏ, vặn nhỏ bếp, lấy chai rượu vang]
