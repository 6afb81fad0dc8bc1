# Model-written and model-translated. The kinds take turns, so that the first tasks span them all.
# Every answer is a whole number, which is the same in any language.
- task: sum-pencils
  answer: "79"
  en: A school buys 8 boxes of 12 pencils and gives 17 pencils away. How many pencils are left?
  zh: 一所学校买了8盒铅笔，每盒12支，然后送出了17支。还剩多少支铅笔？
  fr: Une école achète 8 boîtes de 12 crayons et donne 17 crayons. Combien de crayons reste-t-il ?
  ja: ある学校が12本入りの鉛筆を8箱買い、17本を配りました。鉛筆は何本残っていますか？
  ko: 한 학교가 12자루짜리 연필 8상자를 사서 17자루를 나누어 주었습니다. 연필은 몇 자루 남았습니까?
  es: Una escuela compra 8 cajas de 12 lápices y regala 17 lápices. ¿Cuántos lápices quedan?
  pt: Uma escola compra 8 caixas de 12 lápis e doa 17 lápis. Quantos lápis sobram?
  ar: اشترت مدرسة 8 علب في كل منها 12 قلمًا، ثم وزعت 17 قلمًا. كم قلمًا بقي؟
  th: โรงเรียนซื้อดินสอ 8 กล่อง กล่องละ 12 แท่ง แล้วแจกไป 17 แท่ง เหลือดินสอกี่แท่ง
  vi: Một trường học mua 8 hộp bút chì, mỗi hộp 12 cây, rồi tặng đi 17 cây. Còn lại bao nhiêu cây bút chì?
- task: fact-moon
  answer: "1969"
  en: In which year did people first walk on the Moon?
  zh: 人类第一次在月球上行走是在哪一年？
  fr: En quelle année des humains ont-ils marché sur la Lune pour la première fois ?
  ja: 人類が初めて月面を歩いたのは西暦何年ですか？
  ko: 인류가 처음으로 달 위를 걸은 해는 몇 년입니까?
  es: ¿En qué año caminó el ser humano por primera vez sobre la Luna?
  pt: Em que ano o ser humano caminhou na Lua pela primeira vez?
  ar: في أي سنة ميلادية مشى الإنسان على القمر لأول مرة؟
  th: มนุษย์เดินบนดวงจันทร์ครั้งแรกในปี ค.ศ. ใด
  vi: Con người lần đầu tiên đi bộ trên Mặt Trăng vào năm nào?
- task: read-platform
  answer: "9"
  en: The train to the airport leaves from platform 4. The train to the harbour has moved from platform 2 to platform 9. From which platform does the train to the harbour leave?
  zh: 开往机场的列车从4号站台出发。开往港口的列车已从2号站台改到9号站台。开往港口的列车从几号站台出发？
  fr: Le train pour l'aéroport part du quai 4. Le train pour le port a été déplacé du quai 2 au quai 9. De quel quai part le train pour le port ?
  ja: 空港行きの列車は4番線から出ます。港行きの列車は2番線から9番線に変更されました。港行きの列車は何番線から出ますか？
  ko: 공항행 열차는 4번 승강장에서 출발합니다. 항구행 열차는 2번 승강장에서 9번 승강장으로 변경되었습니다. 항구행 열차는 몇 번 승강장에서 출발합니까?
  es: El tren al aeropuerto sale del andén 4. El tren al puerto ha pasado del andén 2 al andén 9. ¿De qué andén sale el tren al puerto?
  pt: O trem para o aeroporto sai da plataforma 4. O trem para o porto mudou da plataforma 2 para a plataforma 9. De qual plataforma sai o trem para o porto?
  ar: ينطلق قطار المطار من الرصيف 4. ونُقل قطار الميناء من الرصيف 2 إلى الرصيف 9. من أي رصيف ينطلق قطار الميناء؟
  th: รถไฟไปสนามบินออกจากชานชาลา 4 ส่วนรถไฟไปท่าเรือย้ายจากชานชาลา 2 ไปชานชาลา 9 รถไฟไปท่าเรือออกจากชานชาลาใด
  vi: Tàu đi sân bay khởi hành từ sân ga số 4. Tàu đi bến cảng đã chuyển từ sân ga số 2 sang sân ga số 9. Tàu đi bến cảng khởi hành từ sân ga số mấy?
- task: chain-legs
  answer: "54"
  en: How many legs do 3 spiders and 5 ants have in all?
  zh: 3只蜘蛛和5只蚂蚁一共有多少条腿？
  fr: Combien de pattes ont en tout 3 araignées et 5 fourmis ?
  ja: クモ3匹とアリ5匹の脚は全部で何本ですか？
  ko: 거미 3마리와 개미 5마리의 다리는 모두 몇 개입니까?
  es: ¿Cuántas patas tienen en total 3 arañas y 5 hormigas?
  pt: Quantas patas têm ao todo 3 aranhas e 5 formigas?
  ar: كم مجموع أرجل 3 عناكب و5 نملات؟
  th: แมงมุม 3 ตัวกับมด 5 ตัวมีขารวมกันกี่ขา
  vi: 3 con nhện và 5 con kiến có tất cả bao nhiêu cái chân?
- task: check-product
  answer: "238"
  en: A pupil says that 14 times 17 is 228. Check it. What is the right result?
  zh: 一个学生说14乘以17等于228。请核对一下。正确的结果是多少？
  fr: Un élève dit que 14 fois 17 font 228. Vérifie. Quel est le bon résultat ?
  ja: ある生徒が14かける17は228だと言っています。確かめてください。正しい答えはいくつですか？
  ko: 한 학생이 14 곱하기 17은 228이라고 말합니다. 확인해 보세요. 올바른 결과는 얼마입니까?
  es: Un alumno dice que 14 por 17 es 228. Compruébalo. ¿Cuál es el resultado correcto?
  pt: Um aluno diz que 14 vezes 17 é 228. Verifique. Qual é o resultado correto?
  ar: يقول تلميذ إن حاصل ضرب 14 في 17 هو 228. تحقق من ذلك. ما الناتج الصحيح؟
  th: นักเรียนคนหนึ่งบอกว่า 14 คูณ 17 เท่ากับ 228 จงตรวจสอบ ผลลัพธ์ที่ถูกต้องคือเท่าใด
  vi: Một học sinh nói 14 nhân 17 bằng 228. Hãy kiểm tra. Kết quả đúng là bao nhiêu?
- task: sum-discount
  answer: "180"
  en: A coat costs 240 euros. What does it cost after a discount of 25%?
  zh: 一件外套售价240欧元。降价25%后是多少钱？
  fr: Un manteau coûte 240 euros. Combien coûte-t-il après une remise de 25 % ?
  ja: コートの値段は240ユーロです。25%引きにするといくらになりますか？
  ko: 코트 한 벌이 240유로입니다. 25% 할인하면 얼마입니까?
  es: Un abrigo cuesta 240 euros. ¿Cuánto cuesta con un descuento del 25 %?
  pt: Um casaco custa 240 euros. Quanto custa com um desconto de 25%?
  ar: ثمن معطف 240 يورو. كم يصبح ثمنه بعد خصم 25%؟
  th: เสื้อโค้ตราคา 240 ยูโร หลังลดราคา 25% จะเหลือราคาเท่าใด
  vi: Một chiếc áo khoác giá 240 euro. Sau khi giảm 25% thì giá còn bao nhiêu?
- task: fact-gold
  answer: "79"
  en: What is the atomic number of gold?
  zh: 金的原子序数是多少？
  fr: Quel est le numéro atomique de l'or ?
  ja: 金の原子番号はいくつですか？
  ko: 금의 원자 번호는 몇 번입니까?
  es: ¿Cuál es el número atómico del oro?
  pt: Qual é o número atômico do ouro?
  ar: ما العدد الذري للذهب؟
  th: เลขอะตอมของทองคำคือเท่าใด
  vi: Số hiệu nguyên tử của vàng là bao nhiêu?
- task: read-recipe
  answer: "120"
  en: The recipe needs 300 grams of flour, 120 grams of butter and 90 grams of sugar. How many grams of butter does it need?
  zh: 这份食谱需要300克面粉、120克黄油和90克糖。它需要多少克黄油？
  fr: La recette demande 300 grammes de farine, 120 grammes de beurre et 90 grammes de sucre. Combien de grammes de beurre faut-il ?
  ja: このレシピには小麦粉300グラム、バター120グラム、砂糖90グラムが必要です。バターは何グラム必要ですか？
  ko: 이 조리법에는 밀가루 300그램, 버터 120그램, 설탕 90그램이 필요합니다. 버터는 몇 그램 필요합니까?
  es: La receta lleva 300 gramos de harina, 120 gramos de mantequilla y 90 gramos de azúcar. ¿Cuántos gramos de mantequilla lleva?
  pt: A receita leva 300 gramas de farinha, 120 gramas de manteiga e 90 gramas de açúcar. Quantos gramas de manteiga ela leva?
  ar: تحتاج الوصفة إلى 300 غرام من الدقيق و120 غرامًا من الزبدة و90 غرامًا من السكر. كم غرامًا من الزبدة تحتاج؟
  th: สูตรนี้ใช้แป้ง 300 กรัม เนย 120 กรัม และน้ำตาล 90 กรัม สูตรนี้ใช้เนยกี่กรัม
  vi: Công thức cần 300 gam bột mì, 120 gam bơ và 90 gam đường. Công thức cần bao nhiêu gam bơ?
- task: chain-wall
  answer: "44"
  en: How many years after the end of the Second World War did the Berlin Wall fall?
  zh: 柏林墙是在第二次世界大战结束多少年后倒塌的？
  fr: Combien d'années après la fin de la Seconde Guerre mondiale le mur de Berlin est-il tombé ?
  ja: ベルリンの壁が崩壊したのは、第二次世界大戦の終結から何年後ですか？
  ko: 베를린 장벽은 제2차 세계 대전이 끝나고 몇 년 뒤에 무너졌습니까?
  es: ¿Cuántos años después del final de la Segunda Guerra Mundial cayó el Muro de Berlín?
  pt: Quantos anos depois do fim da Segunda Guerra Mundial caiu o Muro de Berlim?
  ar: بعد كم سنة من نهاية الحرب العالمية الثانية سقط جدار برلين؟
  th: กำแพงเบอร์ลินล่มสลายหลังสงครามโลกครั้งที่สองสิ้นสุดกี่ปี
  vi: Bức tường Berlin sụp đổ bao nhiêu năm sau khi Chiến tranh thế giới thứ hai kết thúc?
- task: check-bill
  answer: "41"
  en: A bill lists soup for 7, fish for 23 and cake for 11, and gives the total as 44. What should the total be?
  zh: 账单上写着汤7、鱼23、蛋糕11，合计44。合计应该是多少？
  fr: Une addition indique une soupe à 7, un poisson à 23 et un gâteau à 11, pour un total de 44. Quel devrait être le total ?
  ja: 伝票にはスープ7、魚23、ケーキ11とあり、合計は44と書かれています。正しい合計はいくつですか？
  ko: 계산서에 수프 7, 생선 23, 케이크 11이 적혀 있고 합계는 44로 되어 있습니다. 합계는 얼마여야 합니까?
  es: Una cuenta incluye sopa por 7, pescado por 23 y pastel por 11, y da un total de 44. ¿Cuál debería ser el total?
  pt: Uma conta traz sopa por 7, peixe por 23 e bolo por 11, e dá um total de 44. Qual deveria ser o total?
  ar: في فاتورة حساء بسعر 7 وسمك بسعر 23 وكعكة بسعر 11، والمجموع المكتوب 44. كم يجب أن يكون المجموع؟
  th: ใบเสร็จระบุซุป 7 ปลา 23 และเค้ก 11 โดยมียอดรวม 44 ยอดรวมที่ถูกต้องควรเป็นเท่าใด
  vi: Một hóa đơn ghi món súp giá 7, cá giá 23, bánh ngọt giá 11 và tổng cộng là 44. Tổng đúng phải là bao nhiêu?
- task: sum-cyclist
  answer: "105"
  en: A cyclist rides 45 kilometres in 3 hours. At the same speed, how many kilometres does she ride in 7 hours?
  zh: 一名骑车人3小时骑了45公里。以同样的速度，她7小时能骑多少公里？
  fr: Une cycliste parcourt 45 kilomètres en 3 heures. À la même vitesse, combien de kilomètres parcourt-elle en 7 heures ?
  ja: ある人が自転車で3時間に45キロメートル走ります。同じ速さで7時間では何キロメートル走りますか？
  ko: 어떤 사람이 자전거로 3시간에 45킬로미터를 달립니다. 같은 속도로 7시간 동안 몇 킬로미터를 달립니까?
  es: Una ciclista recorre 45 kilómetros en 3 horas. A la misma velocidad, ¿cuántos kilómetros recorre en 7 horas?
  pt: Uma ciclista percorre 45 quilômetros em 3 horas. Na mesma velocidade, quantos quilômetros ela percorre em 7 horas?
  ar: تقطع راكبة دراجة 45 كيلومترًا في 3 ساعات. كم كيلومترًا تقطع في 7 ساعات بالسرعة نفسها؟
  th: นักปั่นจักรยานปั่นได้ 45 กิโลเมตรใน 3 ชั่วโมง ด้วยความเร็วเท่าเดิม เธอจะปั่นได้กี่กิโลเมตรใน 7 ชั่วโมง
  vi: Một người đạp xe 45 kilômét trong 3 giờ. Với cùng tốc độ đó, cô ấy đi được bao nhiêu kilômét trong 7 giờ?
- task: fact-piano
  answer: "88"
  en: How many keys does a standard piano have?
  zh: 一架标准钢琴有多少个琴键？
  fr: Combien de touches a un piano standard ?
  ja: 標準的なピアノの鍵盤はいくつありますか？
  ko: 표준 피아노의 건반은 몇 개입니까?
  es: ¿Cuántas teclas tiene un piano estándar?
  pt: Quantas teclas tem um piano padrão?
  ar: كم عدد مفاتيح البيانو القياسي؟
  th: เปียโนมาตรฐานมีกี่คีย์
  vi: Một cây đàn piano tiêu chuẩn có bao nhiêu phím?
- task: read-rooms
  answer: "307"
  en: Anna stays in room 214, her brother in room 307 and their doctor in room 118. In which room does Anna's brother stay?
  zh: 安娜住在214号房，她的哥哥住在307号房，他们的医生住在118号房。安娜的哥哥住在几号房？
  fr: Anna loge dans la chambre 214, son frère dans la chambre 307 et leur médecin dans la chambre 118. Dans quelle chambre loge le frère d'Anna ?
  ja: アンナは214号室、彼女の兄は307号室、二人の医師は118号室に泊まっています。アンナの兄は何号室に泊まっていますか？
  ko: 안나는 214호, 안나의 오빠는 307호, 두 사람의 의사는 118호에 묵고 있습니다. 안나의 오빠는 몇 호에 묵고 있습니까?
  es: Ana se aloja en la habitación 214, su hermano en la 307 y el médico de ambos en la 118. ¿En qué habitación se aloja el hermano de Ana?
  pt: Ana está no quarto 214, o irmão dela no quarto 307 e o médico deles no quarto 118. Em que quarto está o irmão de Ana?
  ar: تقيم آنا في الغرفة 214، وأخوها في الغرفة 307، وطبيبهما في الغرفة 118. في أي غرفة يقيم أخو آنا؟
  th: แอนนาพักห้อง 214 พี่ชายของเธอพักห้อง 307 และหมอของทั้งสองพักห้อง 118 พี่ชายของแอนนาพักห้องใด
  vi: Anna ở phòng 214, anh trai cô ở phòng 307 và bác sĩ của họ ở phòng 118. Anh trai của Anna ở phòng nào?
- task: chain-february
  answer: "696"
  en: How many hours does February have in a leap year?
  zh: 闰年的二月有多少个小时？
  fr: Combien d'heures compte le mois de février d'une année bissextile ?
  ja: うるう年の二月は何時間ありますか？
  ko: 윤년의 2월은 모두 몇 시간입니까?
  es: ¿Cuántas horas tiene febrero en un año bisiesto?
  pt: Quantas horas tem fevereiro em um ano bissexto?
  ar: كم ساعة في شهر فبراير من السنة الكبيسة؟
  th: เดือนกุมภาพันธ์ในปีอธิกสุรทินมีกี่ชั่วโมง
  vi: Tháng Hai của năm nhuận có bao nhiêu giờ?
- task: check-prime
  answer: "91"
  en: One of the numbers 83, 89, 91 and 97 is not prime. Which one?
  zh: 83、89、91和97中有一个不是质数。是哪一个？
  fr: L'un des nombres 83, 89, 91 et 97 n'est pas premier. Lequel ?
  ja: 83、89、91、97のうち一つは素数ではありません。どれですか？
  ko: 83, 89, 91, 97 중 하나는 소수가 아닙니다. 어느 것입니까?
  es: Uno de los números 83, 89, 91 y 97 no es primo. ¿Cuál?
  pt: Um dos números 83, 89, 91 e 97 não é primo. Qual?
  ar: أحد الأعداد 83 و89 و91 و97 ليس أوليًا. أيها؟
  th: ในจำนวน 83, 89, 91 และ 97 มีหนึ่งจำนวนที่ไม่ใช่จำนวนเฉพาะ คือจำนวนใด
  vi: Trong các số 83, 89, 91 và 97 có một số không phải là số nguyên tố. Đó là số nào?
- task: sum-garden
  answer: "62"
  en: A rectangular garden is 19 metres long and 12 metres wide. How many metres of fence go round it?
  zh: 一个长方形花园长19米，宽12米。围住它需要多少米篱笆？
  fr: Un jardin rectangulaire mesure 19 mètres de long et 12 mètres de large. Combien de mètres de clôture faut-il pour l'entourer ?
  ja: 長方形の庭は縦19メートル、横12メートルです。周りを囲む柵は何メートルになりますか？
  ko: 직사각형 정원의 길이는 19미터, 너비는 12미터입니다. 둘레에 울타리를 치려면 몇 미터가 필요합니까?
  es: Un jardín rectangular mide 19 metros de largo y 12 de ancho. ¿Cuántos metros de valla lo rodean?
  pt: Um jardim retangular tem 19 metros de comprimento e 12 de largura. Quantos metros de cerca o contornam?
  ar: حديقة مستطيلة طولها 19 مترًا وعرضها 12 مترًا. كم مترًا من السياج يحيط بها؟
  th: สวนรูปสี่เหลี่ยมผืนผ้ายาว 19 เมตร กว้าง 12 เมตร ต้องใช้รั้วล้อมรอบกี่เมตร
  vi: Một khu vườn hình chữ nhật dài 19 mét và rộng 12 mét. Cần bao nhiêu mét hàng rào để bao quanh nó?
- task: fact-bones
  answer: "206"
  en: How many bones does an adult human usually have?
  zh: 成年人通常有多少块骨头？
  fr: Combien d'os un humain adulte a-t-il en général ?
  ja: 成人の骨は通常いくつありますか？
  ko: 성인의 뼈는 보통 몇 개입니까?
  es: ¿Cuántos huesos suele tener un ser humano adulto?
  pt: Quantos ossos um ser humano adulto costuma ter?
  ar: كم عدد عظام الإنسان البالغ عادةً؟
  th: โดยปกติมนุษย์วัยผู้ใหญ่มีกระดูกกี่ชิ้น
  vi: Một người trưởng thành thường có bao nhiêu chiếc xương?
- task: read-bridge
  answer: "1954"
  en: The bridge was built in 1871, destroyed by a flood in 1948 and opened again in 1954. In which year did it open again?
  zh: 这座桥建于1871年，1948年被洪水冲毁，1954年重新开放。它是哪一年重新开放的？
  fr: Le pont a été construit en 1871, détruit par une crue en 1948 et rouvert en 1954. En quelle année a-t-il rouvert ?
  ja: この橋は1871年に建設され、1948年に洪水で壊れ、1954年に再び開通しました。再び開通したのは何年ですか？
  ko: 이 다리는 1871년에 건설되었고 1948년에 홍수로 무너졌으며 1954년에 다시 개통되었습니다. 다시 개통된 해는 몇 년입니까?
  es: El puente se construyó en 1871, lo destruyó una inundación en 1948 y se reabrió en 1954. ¿En qué año se reabrió?
  pt: A ponte foi construída em 1871, destruída por uma enchente em 1948 e reaberta em 1954. Em que ano ela foi reaberta?
  ar: بُني الجسر عام 1871، ودمره فيضان عام 1948، وأعيد افتتاحه عام 1954. في أي عام أعيد افتتاحه؟
  th: สะพานนี้สร้างในปี 1871 ถูกน้ำท่วมทำลายในปี 1948 และเปิดใช้อีกครั้งในปี 1954 สะพานเปิดใช้อีกครั้งในปีใด
  vi: Cây cầu được xây năm 1871, bị lũ phá hủy năm 1948 và mở lại năm 1954. Cây cầu được mở lại vào năm nào?
- task: chain-chess
  answer: "32"
  en: How many squares of a chessboard are empty before the first move of a game?
  zh: 国际象棋对局走第一步之前，棋盘上有多少个空格？
  fr: Combien de cases d'un échiquier sont vides avant le premier coup d'une partie ?
  ja: チェスの対局で最初の一手を指す前、盤上の空いているマスはいくつありますか？
  ko: 체스 경기에서 첫 수를 두기 전에 체스판의 빈칸은 몇 개입니까?
  es: ¿Cuántas casillas de un tablero de ajedrez están vacías antes de la primera jugada de una partida?
  pt: Quantas casas de um tabuleiro de xadrez estão vazias antes do primeiro lance de uma partida?
  ar: كم مربعًا يكون فارغًا على رقعة الشطرنج قبل النقلة الأولى في المباراة؟
  th: ก่อนเดินตาแรกของเกม กระดานหมากรุกสากลมีช่องว่างกี่ช่อง
  vi: Trước nước đi đầu tiên của một ván cờ vua, bàn cờ có bao nhiêu ô trống?
- task: check-planets
  answer: "5"
  en: A poster says that Jupiter is planet number 6, counting from the Sun. Is that so? Give its true number.
  zh: 一张海报说，从太阳数起，木星是第6颗行星。是这样吗？请给出它真正的序号。
  fr: Une affiche dit que Jupiter est la planète numéro 6 en partant du Soleil. Est-ce vrai ? Donne son vrai rang.
  ja: あるポスターに、木星は太陽から数えて6番目の惑星だと書いてあります。本当ですか？正しい順番を答えてください。
  ko: 어떤 포스터에 목성이 태양에서 6번째 행성이라고 적혀 있습니다. 맞습니까? 실제 순서를 말하세요.
  es: Un cartel dice que Júpiter es el planeta número 6 contando desde el Sol. ¿Es así? Da su número verdadero.
  pt: Um cartaz diz que Júpiter é o planeta número 6 a contar do Sol. É verdade? Dê o número correto.
  ar: يقول ملصق إن المشتري هو الكوكب رقم 6 بدءًا من الشمس. هل هذا صحيح؟ اذكر ترتيبه الحقيقي.
  th: โปสเตอร์แผ่นหนึ่งบอกว่าดาวพฤหัสบดีเป็นดาวเคราะห์ลำดับที่ 6 นับจากดวงอาทิตย์ จริงหรือไม่ จงบอกลำดับที่ถูกต้อง
  vi: Một tấm áp phích nói Sao Mộc là hành tinh thứ 6 tính từ Mặt Trời. Có đúng không? Hãy cho biết thứ tự thật của nó.
- task: sum-buses
  answer: "6"
  en: A bus has 40 seats. How many buses are needed to seat 213 people?
  zh: 一辆公共汽车有40个座位。要让213人都有座位，需要多少辆车？
  fr: Un bus a 40 places assises. Combien de bus faut-il pour asseoir 213 personnes ?
  ja: バス一台には40席あります。213人全員が座るにはバスが何台必要ですか？
  ko: 버스 한 대에 좌석이 40개 있습니다. 213명이 모두 앉으려면 버스가 몇 대 필요합니까?
  es: Un autobús tiene 40 asientos. ¿Cuántos autobuses hacen falta para sentar a 213 personas?
  pt: Um ônibus tem 40 assentos. Quantos ônibus são necessários para levar 213 pessoas sentadas?
  ar: في الحافلة 40 مقعدًا. كم حافلة تلزم ليجلس 213 شخصًا؟
  th: รถบัสหนึ่งคันมี 40 ที่นั่ง ต้องใช้รถบัสกี่คันจึงจะให้คน 213 คนได้นั่งครบ
  vi: Một chiếc xe buýt có 40 ghế. Cần bao nhiêu chiếc xe buýt để 213 người đều có ghế ngồi?
- task: fact-titanic
  answer: "1912"
  en: In which year did the Titanic sink?
  zh: 泰坦尼克号是哪一年沉没的？
  fr: En quelle année le Titanic a-t-il coulé ?
  ja: タイタニック号が沈没したのは西暦何年ですか？
  ko: 타이타닉호는 몇 년에 침몰했습니까?
  es: ¿En qué año se hundió el Titanic?
  pt: Em que ano o Titanic afundou?
  ar: في أي سنة ميلادية غرقت سفينة تايتانيك؟
  th: เรือไททานิกจมในปี ค.ศ. ใด
  vi: Tàu Titanic chìm vào năm nào?
- task: read-weather
  answer: "27"
  en: It was 21 degrees on Monday, 27 on Tuesday, 19 on Wednesday and 24 on Thursday. What was the highest temperature?
  zh: 星期一21度，星期二27度，星期三19度，星期四24度。最高气温是多少度？
  fr: Il a fait 21 degrés lundi, 27 mardi, 19 mercredi et 24 jeudi. Quelle a été la température la plus élevée ?
  ja: 月曜日は21度、火曜日は27度、水曜日は19度、木曜日は24度でした。最も高い気温は何度でしたか？
  ko: 월요일은 21도, 화요일은 27도, 수요일은 19도, 목요일은 24도였습니다. 가장 높은 기온은 몇 도였습니까?
  es: El lunes hizo 21 grados, el martes 27, el miércoles 19 y el jueves 24. ¿Cuál fue la temperatura más alta?
  pt: Fez 21 graus na segunda, 27 na terça, 19 na quarta e 24 na quinta. Qual foi a temperatura mais alta?
  ar: بلغت الحرارة 21 درجة يوم الاثنين، و27 يوم الثلاثاء، و19 يوم الأربعاء، و24 يوم الخميس. ما أعلى درجة حرارة؟
  th: วันจันทร์อุณหภูมิ 21 องศา วันอังคาร 27 วันพุธ 19 และวันพฤหัสบดี 24 อุณหภูมิสูงสุดคือเท่าใด
  vi: Thứ Hai nhiệt độ là 21 độ, thứ Ba 27, thứ Tư 19 và thứ Năm 24. Nhiệt độ cao nhất là bao nhiêu?
- task: chain-football
  answer: "66"
  en: Three football matches kick off at the same time. How many players are on the pitches in all?
  zh: 三场足球比赛同时开球。场上一共有多少名球员？
  fr: Trois matchs de football commencent en même temps. Combien de joueurs sont sur les terrains en tout ?
  ja: サッカーの試合が三つ同時に始まります。ピッチ上の選手は全部で何人ですか？
  ko: 축구 경기 세 개가 동시에 시작됩니다. 경기장에서 뛰는 선수는 모두 몇 명입니까?
  es: Tres partidos de fútbol empiezan a la vez. ¿Cuántos jugadores hay en total en los campos?
  pt: Três partidas de futebol começam ao mesmo tempo. Quantos jogadores há ao todo nos campos?
  ar: تبدأ ثلاث مباريات كرة قدم في الوقت نفسه. كم مجموع اللاعبين على أرض الملاعب؟
  th: การแข่งขันฟุตบอลสามนัดเริ่มพร้อมกัน มีผู้เล่นอยู่ในสนามรวมทั้งหมดกี่คน
  vi: Ba trận bóng đá bắt đầu cùng một lúc. Có tất cả bao nhiêu cầu thủ trên các sân?
- task: check-angles
  answer: "65"
  en: A triangle has angles of 42 and 73 degrees. Someone claims that the third is 75 degrees. What is it really?
  zh: 一个三角形的两个角分别是42度和73度。有人说第三个角是75度。它实际上是多少度？
  fr: Un triangle a des angles de 42 et 73 degrés. Quelqu'un affirme que le troisième mesure 75 degrés. Combien mesure-t-il vraiment ?
  ja: ある三角形の二つの角は42度と73度です。三つ目の角は75度だと言う人がいます。実際には何度ですか？
  ko: 어떤 삼각형의 두 각은 42도와 73도입니다. 누군가 세 번째 각이 75도라고 주장합니다. 실제로는 몇 도입니까?
  es: Un triángulo tiene ángulos de 42 y 73 grados. Alguien afirma que el tercero mide 75 grados. ¿Cuánto mide en realidad?
  pt: Um triângulo tem ângulos de 42 e 73 graus. Alguém afirma que o terceiro mede 75 graus. Quanto ele mede de fato?
  ar: في مثلث زاويتان قياسهما 42 و73 درجة. يدّعي أحدهم أن الثالثة 75 درجة. ما قياسها الحقيقي؟
  th: สามเหลี่ยมรูปหนึ่งมีมุม 42 และ 73 องศา มีคนอ้างว่ามุมที่สามคือ 75 องศา จริง ๆ แล้วมุมนั้นกี่องศา
  vi: Một tam giác có hai góc là 42 và 73 độ. Có người cho rằng góc thứ ba là 75 độ. Thực ra góc đó bằng bao nhiêu?
- task: sum-marks
  answer: "78"
  en: A student scores 71, 85, 64 and 92 in four tests. What is the mean score?
  zh: 一名学生四次考试的成绩是71、85、64和92。平均分是多少？
  fr: Un étudiant obtient 71, 85, 64 et 92 à quatre épreuves. Quelle est sa moyenne ?
  ja: ある学生の四回のテストの点数は71、85、64、92でした。平均点は何点ですか？
  ko: 한 학생이 네 번의 시험에서 71, 85, 64, 92점을 받았습니다. 평균 점수는 몇 점입니까?
  es: Un estudiante saca 71, 85, 64 y 92 en cuatro exámenes. ¿Cuál es la nota media?
  pt: Um estudante tira 71, 85, 64 e 92 em quatro provas. Qual é a nota média?
  ar: حصل طالب على 71 و85 و64 و92 في أربعة اختبارات. ما متوسط درجاته؟
  th: นักเรียนคนหนึ่งได้คะแนน 71, 85, 64 และ 92 ในการสอบสี่ครั้ง คะแนนเฉลี่ยคือเท่าใด
  vi: Một học sinh được 71, 85, 64 và 92 điểm trong bốn bài kiểm tra. Điểm trung bình là bao nhiêu?
- task: fact-chromosomes
  answer: "46"
  en: How many chromosomes does a human skin cell usually have?
  zh: 人的一个皮肤细胞通常有多少条染色体？
  fr: Combien de chromosomes une cellule de peau humaine a-t-elle en général ?
  ja: ヒトの皮膚の細胞には通常、染色体が何本ありますか？
  ko: 사람의 피부 세포에는 보통 염색체가 몇 개 있습니까?
  es: ¿Cuántos cromosomas suele tener una célula de la piel humana?
  pt: Quantos cromossomos uma célula da pele humana costuma ter?
  ar: كم عدد الكروموسومات في خلية جلد الإنسان عادةً؟
  th: โดยปกติเซลล์ผิวหนังของมนุษย์มีโครโมโซมกี่แท่ง
  vi: Một tế bào da của người thường có bao nhiêu nhiễm sắc thể?
- task: read-tickets
  answer: "31"
  en: At the museum, adults pay 12, children pay 5 and pensioners pay 7. What do two adults and one pensioner pay together?
  zh: 博物馆的成人票是12，儿童票是5，退休人员票是7。两名成人和一名退休人员一共要付多少？
  fr: Au musée, les adultes paient 12, les enfants 5 et les retraités 7. Combien paient ensemble deux adultes et un retraité ?
  ja: 博物館の料金は大人が12、子どもが5、年金受給者が7です。大人二人と年金受給者一人では合計いくらですか？
  ko: 박물관 요금은 어른 12, 어린이 5, 연금 수급자 7입니다. 어른 두 명과 연금 수급자 한 명은 모두 얼마를 냅니까?
  es: En el museo, los adultos pagan 12, los niños 5 y los jubilados 7. ¿Cuánto pagan juntos dos adultos y un jubilado?
  pt: No museu, adultos pagam 12, crianças pagam 5 e aposentados pagam 7. Quanto pagam juntos dois adultos e um aposentado?
  ar: في المتحف يدفع البالغ 12 والطفل 5 والمتقاعد 7. كم يدفع بالغان ومتقاعد واحد معًا؟
  th: ที่พิพิธภัณฑ์ ผู้ใหญ่จ่าย 12 เด็กจ่าย 5 และผู้เกษียณจ่าย 7 ผู้ใหญ่สองคนกับผู้เกษียณหนึ่งคนต้องจ่ายรวมเท่าใด
  vi: Ở bảo tàng, người lớn trả 12, trẻ em trả 5 và người về hưu trả 7. Hai người lớn và một người về hưu phải trả tổng cộng bao nhiêu?
- task: chain-water
  answer: "180"
  en: How many degrees Fahrenheit lie between the freezing point and the boiling point of water at sea level?
  zh: 在海平面上，水的冰点和沸点相差多少华氏度？
  fr: Combien de degrés Fahrenheit séparent le point de congélation et le point d'ébullition de l'eau au niveau de la mer ?
  ja: 海面の高さで、水の凝固点と沸点の差は華氏で何度ですか？
  ko: 해수면에서 물의 어는점과 끓는점은 화씨로 몇 도 차이가 납니까?
  es: ¿Cuántos grados Fahrenheit hay entre el punto de congelación y el de ebullición del agua al nivel del mar?
  pt: Quantos graus Fahrenheit há entre o ponto de congelamento e o de ebulição da água ao nível do mar?
  ar: كم درجة فهرنهايت بين درجة تجمد الماء ودرجة غليانه عند مستوى سطح البحر؟
  th: ที่ระดับน้ำทะเล จุดเยือกแข็งกับจุดเดือดของน้ำต่างกันกี่องศาฟาเรนไฮต์
  vi: Ở mực nước biển, điểm đóng băng và điểm sôi của nước cách nhau bao nhiêu độ Fahrenheit?
- task: check-sequence
  answer: "50"
  en: In the series 3, 6, 12, 24, 50, 96, each number should be twice the one before, but one is a misprint. Which one?
  zh: 在数列3、6、12、24、50、96中，每个数本应是前一个数的两倍，但有一个印错了。是哪一个？
  fr: Dans la suite 3, 6, 12, 24, 50, 96, chaque nombre devrait être le double du précédent, mais l'un est une coquille. Lequel ?
  ja: 数列3、6、12、24、50、96では、各数は前の数の二倍のはずですが、一つは誤植です。どれですか？
  ko: 수열 3, 6, 12, 24, 50, 96에서 각 수는 앞 수의 두 배여야 하지만 하나는 잘못 인쇄되었습니다. 어느 것입니까?
  es: En la serie 3, 6, 12, 24, 50, 96, cada número debería ser el doble del anterior, pero uno es una errata. ¿Cuál?
  pt: Na sequência 3, 6, 12, 24, 50, 96, cada número deveria ser o dobro do anterior, mas um é um erro de impressão. Qual?
  ar: في المتتالية 3، 6، 12، 24، 50، 96 يجب أن يكون كل عدد ضعف سابقه، لكن أحدها خطأ مطبعي. أيها؟
  th: ในลำดับ 3, 6, 12, 24, 50, 96 แต่ละจำนวนควรเป็นสองเท่าของจำนวนก่อนหน้า แต่มีหนึ่งจำนวนที่พิมพ์ผิด คือจำนวนใด
  vi: Trong dãy 3, 6, 12, 24, 50, 96, mỗi số phải gấp đôi số đứng trước, nhưng có một số bị in sai. Đó là số nào?
